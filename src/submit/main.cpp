// tempter: Tempter of the Bone (HDU 1010, ZOJ 2110), as one file to paste into a judge.
// Generated and minified: read and edit the commented source, which starts at src/main.cpp.

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>
namespace tempter{namespace aA{constexpr int aB=11;
using aC=std::uint64_t;
struct aD{aC low,aE;
explicit operator aC()const{return low;}
explicit operator bool()const{return(low|aE)!=0;}};
inline aD operator&(aD a,aD b){return{a.low&b.low,a.aE&b.aE};}
inline aD operator|(aD a,aD b){return{a.low|b.low,a.aE|b.aE};}
inline aD operator~(aD a){return{~a.low,~a.aE};}
inline bool operator!=(aD a,aD b){return a.low!=b.low||a.aE!=b.aE;}
inline aD operator<<(aD a,int n){return{a.low<<n,a.aE<<n|a.low>>(64-n)};}
inline aD operator>>(aD a,int n){return{a.low>>n|a.aE<<(64-n),a.aE>>n};}
inline aD aF(int aG){const aC bit=aC{1}<<(aG&63);
return aG<64?aD{bit,0}:aD{0,bit};}
inline aD aH(int aG){const aC aI=aC{0x5555555555555555}<<(aG&1);
return{aI,aI};}
inline int aJ(aC cells){const aC aK=cells-(cells>>1&0x5555555555555555);
const aC aL=(aK&0x3333333333333333)+(aK>>2&0x3333333333333333);
const aC aM=(aL+(aL>>4))&0x0F0F0F0F0F0F0F0F;
return static_cast<int>(aM*0x0101010101010101>>56);}
inline int aJ(aD cells){return aJ(cells.low)+(cells.aE?aJ(cells.aE):0);}
inline int aN(aC aG){return aJ(aG-1);}
inline int aN(aD aG){return aG.low?aN(aG.low):64+aN(aG.aE);}
inline aC aO(aC cells){return cells&(~cells+1);}
inline aD aO(aD cells){return{aO(cells.low),cells.low?0:aO(cells.aE)};}
template<class aP>
struct aQ{aP one,two,aR,aS;};
template<class aP>
inline aQ<aP>aT(aP cells){const aP aU=cells>>1,aV=cells<<1,up=cells>>aB,aW=cells<<aB;
const aP aX=aU|aV,aY=aU&aV;
const aP aZ=up|aW,bA=up&aW;
return{aX|aZ,aY|bA|(aX&aZ),(aY&aZ)|(bA&aX),aY&bA};}
template<class aP>
inline aP bB(aP cells){return aT(cells).one;}
template<class aP>
inline aP bC(aP cells,aP bD){return cells|(bB(cells)&bD);}}}
namespace tempter{constexpr int bE=10;
struct bF{int row,col;};
template<class=void>
constexpr bool operator==(bF a,bF b){return a.row==b.row&&a.col==b.col;}
template<class=void>
constexpr bool operator!=(bF a,bF b){return a.row!=b.row||a.col!=b.col;}
namespace aA{using bG=std::vector<bF>;
inline int aN(bF aG){return aG.row*aB+aG.col;}
inline bF bH(int bI){return{bI/aB,bI%aB};}
constexpr int bJ= -1;
struct bK{int bL,bM;
int bN,bO;
aD bD;};
inline bK bP(int bL,int bM){return{bL,bM,bJ,bJ,{0,0}};}
inline bool bQ(int c){return c=='.'||c=='X'||c=='S'||c=='D';}
inline bool bR(bK&grid,bF aG,int bS){if(bS=='.')grid.bD=grid.bD|aF(aN(aG));
if(bS=='S'||bS=='D'){int&bT=bS=='S'?grid.bN:grid.bO;
if(bT!=bJ)return false;
bT=aN(aG);}
return true;}
inline bool bU(const bK&grid){return(grid.bD|aF(grid.bN)|aF(grid.bO)).aE==0;}}}
namespace tempter{namespace aA{constexpr int bV= -1;
constexpr int bW=0x110000;
constexpr int bX=0x1A;
constexpr int bY=0xA0;
constexpr int bZ=0x2003;
constexpr int cA=0x2026;
constexpr int cB=0x3000;
constexpr int cC=0x3002;
constexpr int cD=0xFEFF;
constexpr int cE=0xFEE0;
inline bool cF(int c){return c>='0'&&c<='9';}
inline bool cG(int c){return(c>=cE+'!'&&c<=cE+'~')||c==cC;}
inline bool cH(int c){if(c<bY)return c==' '||c=='\t'||c=='\v'||c=='\f';
return c==bY||(c>=0x2000&&c<=0x200B)||c==0x202F||
c==cB||c==cD;}
inline char cI(int c){if(c>='a')c-='a'-'A';
return bQ(c)?static_cast<char>(c):'\0';}
struct cJ{int cK;
std::size_t size;};
template<class cL>
cJ cM(cL cN){const int cO=cN(0);
if(cO<0x80)return{cO,1};
const cJ cP{bW+cO,1};
if(cO<0xC2||cO>0xF4)return cP;
const std::size_t size=2U+(cO>=0xE0)+(cO>=0xF0);
int c=cO&(0x7F>>size);
for(std::size_t i=1;i<size;++i){if((cN(i)&0xC0)!=0x80)return cP;
c=c<<6|(cN(i)&0x3F);}
const bool cQ=(size==3&&c<0x800)||(size==4&&c<0x10000);
const bool cR=c>=0xD800&&c<=0xDFFF;
return cQ||cR||c>=bW?cP:cJ{c,size};}}}
namespace tempter{namespace aA{class cS{public:
cS()=default;
cS(const cS&)=delete;
cS&operator=(const cS&)=delete;
virtual~cS()=default;
virtual std::size_t read(char*to,std::size_t cT)=0;};
class cU{public:
explicit cU(cS&cV):cW(cV){cX=cY(0)==0xFE&&cY(1)==0xFF;
cZ=cX||(cY(0)==0xFF&&cY(1)==0xFE);}
int peek(){dA=dB();
const int c=dA.cK;
if(c=='\n'||c=='\r')return '\n';
if(cH(c))return ' ';
if(c==bV||c==bX)return bV;
dC=dD+1;
return c;}
int exact()const{return dA.cK;}
int advance(){if(exact()=='\r'||(exact()=='\n'&& !dE))++dD;
dE=exact()=='\r';
dF+=dA.size;
return peek();}
long long line()const{return dC;}
const char*buffered()const{return&dG[cZ?dH:dF];}
void await(const char*at){if(*at==0&&at== &dG[dH]&& !cZ&&dH<dI)dJ();}
void skipBuffered(const char*to,int dK){dF=static_cast<std::size_t>(to-dG.data());
dD+=dK;}
private:
enum{dI=1<<16,dL=32};
cJ dB(){if(cZ)return dM();
const int cO=cY(0);
if(cO<0x80)return{cO,1};
const cJ dN=cM([this](std::size_t dO){return cY(dO);});
return dN.cK<bW?dN:dP(cO);}
cJ dP(int cO){if(cO==0xA0)return{bY,1};
if(cO<0xA1||cY(1)<0xA1)return{bW+cO,1};
if(cO==0xA3)return{cE+cY(1)-0x80,2};
const int dQ=cO<<8|cY(1);
if(dQ==0xA1A1)return{bZ,2};
if(dQ==0xA1A3)return{cC,2};
return{dQ==0xA1AD?cA:bW+cO,2};}
cJ dM(){const int cO=dR(0);
if(cO==bV)return{cY(0),1};
const bool dS=(cO&0xFC00)==0xD800&&(dR(2)&0xFC00)==0xDC00;
if(!dS)return{cO,2};
return{0x10000+((cO&0x3FF)<<10|(dR(2)&0x3FF)),4};}
int dR(std::size_t dO){const int cO=cY(dO),dT=cY(dO+1);
if(dT==bV)return bV;
return cX?cO<<8|dT:dT<<8|cO;}
int cY(std::size_t dO){return dF+dO<dH||dU(dO)?dG[dF+dO]&0xFF:bV;}
bool dU(std::size_t dO){dH-=dF;
std::memmove(dG.data(),&dG[dF],dH+1);
dF=0;
while(dH<=dO){if(!dJ())return false;}
return true;}
bool dJ(){if(dV)return false;
const std::size_t size=cW.read(&dG[dH],dI-dH);
dH+=size;
dG[dH]=0;
dV=size==0;
return!dV;}
cS&cW;
std::vector<char>dG=std::vector<char>(dI+dL);
std::size_t dF=0,dH=0;
cJ dA{0,0};
long long dD=0,dC=1;
bool cZ=false,cX=false,dE=false,dV=false;};}}
namespace tempter{class dW;
namespace aA{inline bK dX(const std::vector<std::string>&bL);
inline dW dY(const bK&dZ);}
class dW{public:
explicit dW(const std::vector<std::string>&bL):eA(aA::dX(bL)){}
int bL()const{return eA.bL;}
int bM()const{return eA.bM;}
bF bN()const{return aA::bH(eA.bN);}
bF bO()const{return aA::bH(eA.bO);}
char at(int row,int col)const{return at(bF{row,col});}
char at(bF aG)const{if(aG.row<0||aG.row>=bL()||aG.col<0||aG.col>=bM()){throw std::out_of_range("the cell is outside the maze");}
const int bI=aA::aN(aG);
if(bI==eA.bN)return 'S';
if(bI==eA.bO)return 'D';
return eA.bD&aA::aF(bI)?'.':'X';}
private:
friend class Solver;
friend dW aA::dY(const aA::bK&dZ);
explicit dW(const aA::bK&grid):eA(grid){}
aA::bK eA;};
namespace aA{inline std::string str(long long bI){return(bI>=10?str(bI/10):"")+static_cast<char>('0'+bI%10);}
[[noreturn]]inline void eB(bF aG,const std::string&fault){throw std::invalid_argument("row "+str(aG.row+1)+", column "+str(aG.col+1)+": "+
fault);}
inline bK dX(const std::vector<std::string>&bL){bK grid=bP(0,0);
for(const std::string&row:bL){bF aG{grid.bL++,0};
for(const char bS:row){if(aG.row==bE||aG.col==bE){eB(aG,"a maze has at most "+str(bE)+" rows and columns");}
if(aG.row>0&&aG.col==grid.bM)eB(aG,"the row is longer than row 1");
if(!bQ(bS))eB(aG,"expected S, D, X or .");
if(!bR(grid,aG,bS))eB(aG,std::string("a second ")+bS);
++aG.col;}
if(aG.col<grid.bM)eB(aG,"the row is shorter than row 1");
grid.bM=aG.col;}
if(grid.bN==bJ)throw std::invalid_argument("the maze has no S");
if(grid.bO==bJ)throw std::invalid_argument("the maze has no D");
return grid;}
inline dW dY(const bK&dZ){return dW(dZ);}}}
namespace tempter{namespace aA{inline std::string hex(int bI,int eC){const bool eD=bI>=16||eC>1;
return(eD?hex(bI/16,eC-1):"")+"0123456789ABCDEF"[bI%16];}
inline std::string eE(long long bI,const std::string&eF){return str(bI)+' '+eF+(bI==1?"":"s");}
inline bool eG(int c){return c>=0x80&&c<bW;}
inline std::string eH(int c){if(c>=' '&&c<='~')return{static_cast<char>(c)};
return eG(c)?"<U+"+hex(c,4)+'>':"\\x"+hex(c&0xFF,2);}
inline std::string eI(const std::string&eJ){std::string eK;
for(std::size_t at=0;at<eJ.size();){const cJ next=cM([&](std::size_t dO){return eJ[at+dO]&0xFF;});
const bool eL=eG(next.cK)&&next.cK>bY;
eK+=eL?eJ.substr(at,next.size):eH(next.cK);
at+=next.size;}
return "'"+eK+"'";}
inline std::string eM(int c){if(c==bV)return "the end of the input";
if(cF(c))return "a number";
if(cG(c))return "a full-width character (U+"+hex(c,4)+')';
return eG(c)?"U+"+hex(c,4):"'"+eH(c)+"'";}}}
namespace tempter{namespace aA{class eN{public:
eN(){std::setvbuf(stdout,nullptr,_IONBF,0);}
eN(const eN&)=delete;
eN&operator=(const eN&)=delete;
~eN(){eO();}
void print(const std::string&eK){print(eK.c_str());}
void print(const char*eK){for(;*eK;++eK){if(eP==sizeof dG)flush();
dG[eP++]= *eK;}}
void flush(){if(!eO())throw std::runtime_error("cannot write the output");}
private:
bool eO(){const std::size_t size=eP;
eP=0;
return size==0||std::fwrite(dG,1,size,stdout)==size;}
char dG[8192];
std::size_t eP=0;};}}
namespace tempter{namespace aA{[[noreturn]]inline void eQ(const std::string&eR){const std::string eS=std::strerror(errno);
throw std::runtime_error("cannot open "+eI(eR)+": "+eS);}
[[noreturn]]inline void eT(const std::string&eR){throw std::runtime_error("cannot read "+(eR=="-"?"standard input":eI(eR)));}
#ifdef _WIN32
constexpr bool eU=false;
#else
constexpr bool eU=true;
#endif
inline bool eV(const std::string&eR){return eR!="-"||eU;}
class eW:public cS{public:
eW(const std::string&eR,eN&eX)
:eY(eR),eZ(eX),in_(eR=="-"?std::cin:fA){std::ios::sync_with_stdio(false);
if(eR!="-")fA.open(eR,std::ios::binary);
if(!in_)eQ(eR);
const std::streamoff bN=eV(eR)?std::streamoff(in_.tellg()): -1;
if(bN>=0){fB=in_.rdbuf()->pubseekoff(0,std::ios::end)>bN;
in_.rdbuf()->pubseekpos(bN);}}
std::size_t read(char*to,std::size_t cT)override{eZ.flush();
if(fB){in_.read(to,static_cast<std::streamsize>(cT));}else if(in_.peek()!=EOF){in_.readsome(to,static_cast<std::streamsize>(cT));}
if(in_.bad())eT(eY);
return static_cast<std::size_t>(in_.gcount());}
private:
const std::string eY;
eN&eZ;
std::ifstream fA;
std::istream&in_;
bool fB=false;};
class fC:public cS{public:
fC(const std::string&eR,eN&eX)
:eY(eR),eZ(eX),fA(eR=="-"?stdin:std::fopen(eR.c_str(),"rb")){if(!fA)eQ(eR);
const long bN=eV(eR)?std::ftell(fA): -1;
if(bN>=0&&std::fseek(fA,0,SEEK_END)==0){fB=std::ftell(fA)>bN;
std::fseek(fA,bN,SEEK_SET);}}
~fC()override{if(fA!=stdin)std::fclose(fA);}
std::size_t read(char*to,std::size_t cT)override{eZ.flush();
const std::size_t size=fB?std::fread(to,1,cT,fA):fD(to,cT);
if(size==0&&std::ferror(fA))eT(eY);
return size;}
private:
std::size_t fD(char*to,std::size_t cT){bool fE=fF=='\n';
std::size_t size=0;
while(size<cT&&(fF=std::getc(fA))!=EOF){to[size++]=static_cast<char>(fF);
fE=fE&&(cF(fF)||fF==' ');
if(!fE&& !bQ(fF))break;}
return size;}
const std::string eY;
eN&eZ;
std::FILE*const fA;
int fF='\n';
bool fB=false;};
#ifdef __GLIBCXX__
using fG=eW;
#else
using fG=fC;
#endif
}}
namespace tempter{namespace aA{struct fH:std::runtime_error{explicit fH(const std::string&eS):std::runtime_error(eS+"; try --help"){}};
struct fI{const char*eJ;
const char*fJ;
std::size_t fK;
const char*fL;};
struct fM{std::string fN;
std::vector<std::string>fO;
std::string file(std::size_t fP)const{return fP<fO.size()?fO[fP]:"-";}};
inline fM fQ(int fR,char**fS,const std::vector<fI>&fT){fM fU;
std::size_t fK=1;
for(int i=1;i<fR;++i){const std::string fV=fS[i];
const auto fN=std::find_if(fT.begin(),fT.end(),[&](const fI&fW){return fV==fW.eJ;});
const bool fX=fN!=fT.end(),fY=fV=="-"||fV[0]!='-';
if(fX&&fN->fK==0)return{fV,{}};
if(fX&&(fU.fN.empty()||fU.fN==fV)){fU.fN=fV;
fK=fN->fK;}else if(fY&&fU.fO.size()<fK){fU.fO.push_back(fV);}else{throw fH("unexpected argument "+eI(fV));}}
return fU;}
inline std::string fZ(const std::vector<fI>&fT){std::string eK=
"Usage: tempter [OPTION] [FILE]\n"
"Reads cases (N M T, then N rows of S D X .) from FILE or standard input until 0 0 0.\n"
"Prints YES if S leads to D in exactly T steps with no cell entered twice, else NO.\n\n";
for(const fI&fN:fT){std::string gA=std::string("  ")+fN.eJ+' '+fN.fJ;
gA.resize(37,' ');
eK+=gA+fN.fL+'\n';}
return eK;}}}
namespace tempter{namespace aA{class gB{public:
gB(){std::fill_n(gC,256,1U<<gD);
gC[int{'X'}]=0;
gC[int{'.'}]=1U<<gE;
gC[int{'S'}]=1U<<gF;
gC[int{'D'}]=1U<<gG;}
bool read(cU&eK,bK&grid,long long&gH)const{const char*at=eK.buffered();
int dK=0;
for(;const char*line=gI(eK,at);at=line)++dK;
if(!gJ(at)|| !gJ(at+2)|| !cF(at[4]))return false;
const int bL=at[0]-'0',bM=at[2]-'0';
gH=cF(at[5])?(at[4]-'0')*10+(at[5]-'0'):at[4]-'0';
at+=cF(at[5])?6:5;
const aC gK=(1U<<bM)-1;
aC bD=0,bN=0,bO=0;
for(int row=0;row<bL;++row){at=gI(eK,at);
if(!at)return false;
const aC gL=gM(at);
if(gL>>gD&gK)return false;
bD|=(gL>>gE&gK)<<row*aB;
bN|=(gL>>gF&gK)<<row*aB;
bO|=(gL>>gG&gK)<<row*aB;
at+=bM;}
if((*at!='\n'&& *at!='\r')|| !gN(bN)|| !gN(bO))return false;
grid={bL,bM,aN(bN),aN(bO),{bD,0}};
eK.skipBuffered(at,dK+bL);
return true;}
private:
enum Lane{gE=0,gF=8,gG=16,gD=24};
std::uint32_t gM(const char*row)const{const auto bit=[&](int col){return gC[row[col]&0xFF]<<col;};
return bit(0)|bit(1)|bit(2)|bit(3)|bit(4)|bit(5);}
static const char*gI(cU&eK,const char*at){if(*at=='\r')eK.await(++at);
if(*at!='\n')return nullptr;
eK.await(++at);
return at;}
static bool gJ(const char*at){return at[0]>='1'&&at[0]<='6'&&at[1]==' ';}
static bool gN(aC cells){return cells&&cells==aO(cells);}
std::uint32_t gC[256];};}}
namespace tempter{namespace aA{class gO{public:
explicit gO(cU&eK){for(int c=eK.peek();c!='\n'&&c!=bV;c=eK.advance()){if(gP()&&cF(c))break;
if(eK.exact()>=0x2000&&eK.exact()<=0x202F)gQ=true;
add(c);}}
bool isRow()const{return gR>0&&gS==0&& !gT;}
long long cells()const{return gR;}
long long numbers()const{return gS;}
int firstFullWidth()const{return gU;}
std::string fault(bool gV)const{if(gW&&gX=='-')return "N is negative";
if(gW)return "expected N, found "+eM(gX);
if(gS>=3)return eM(gX)+" before a case's three numbers";
if(isRow())return "expected N, found a maze row";
if(gV&&gY)return "expected N, found a mistyped row or a note with a dot";
return "";}
bool isTitle()const{return!gZ&& !isPlainRow();}
bool isPlainRow()const{return isRow()&& !gQ&& !gU;}
bool isLikeACase()const{return hA&& !gT;}
private:
bool gP()const{return hB==0;}
void add(int c){if(gP()&&c!=' ')gX=c;
if(cF(c))gZ=true;
if(cG(c)&& !gU)gU=c;
if(cG(c))c=c==cC?'X':c-cE;
if(cF(c)){if(gP()||(hB==1&&hC=='-'))gW=true;
if(!cF(hC))++gS;}else if(const char bS=c==cA?'.':cI(c)){gR+=c==cA?3:1;
if(bS=='.')gY=true;
if(bS=='S'||bS=='D')hA=true;}else if(c!=' '){gT=true;}
if(c!=' ')++hB;
hC=c;}
int gX=bV,hC=' ',gU=0;
long long hB=0,gS=0,gR=0;
bool gW=false,gZ=false,gY=false,hA=false;
bool gT=false;
bool gQ=false;};}}
namespace tempter{namespace aA{constexpr long long hD=100000000000000000;
struct hE{long long bI;
dW hF;
long long gH;};
class hG{public:
explicit hG(cS&cV):hH(cV){}
bool next(){++hI;
if(hJ.read(hH,eA,hK))return true;
++hL;
return hM();}
hE current()const{return{hI,dY(eA),hK};}
long long generalReads()const{return hL;}
private:
enum{hN=1000};
bool hM(){if(hI==1){hO();}else{hP();
if(hH.peek()==bV)return false;}
const long long hQ=hH.line();
const int bL=hR("N"),bM=hR("M");
hK=hS("T");
if(bL==0&&bM==0&&hK==0)return false;
if(bL==0||bM==0){hT(std::string(bL?"M":"N")+" is 0, but only 0 0 0 ends the input",hQ);}
eA=bP(bL,bM);
hU();
if(eA.bN==bJ)hT("the maze has no S",hQ);
if(eA.bO==bJ)hT("the maze has no D",hQ);
return true;}
void hP(){for(;;hH.advance()){hV(gO(hH),true);
if(hH.peek()!='\n')return;}}
void hO(){long long hW=0,hX=0;
int hY=0;
for(;;hH.advance()){const gO line(hH);
if(line.firstFullWidth()&&line.numbers()>0){hW+=line.numbers();
hX=hH.line();
hY=line.firstFullWidth();}
if(hW>=3&&(line.isLikeACase()||line.isPlainRow())){hT("expected N, found "+eM(hY),hX);}
if(!line.isTitle())hV(line,false);
if(hH.peek()!='\n')return;}}
void hV(const gO&line,bool gV)const{const std::string fault=line.fault(gV);
if(!fault.empty())hT(fault);}
int hR(const char*eJ){const long long hZ=hS(eJ);
if(hZ>bE)hT(eJ+(" is above the limit of "+str(bE)));
return static_cast<int>(hZ);}
long long hS(const char*eJ){int c=iA();
if(c=='-'&&cF(hH.advance()))hT(eJ+std::string(" is negative"));
if(!cF(c))iB(eJ,c);
long long iC=0;
for(;cF(c);c=hH.advance()){const int iD=c-'0';
iC=std::min(iC*10+iD,hD+iD%2);}
return iC;}
void hU(){bool iE=false;
for(int row=0;row<eA.bL;++row){const long long iF=hH.line();
iA();
iE=iG(row,iE&&hH.line()==iF);}
if(iE){const gO iH(hH);
if(iH.isRow())iI(eA.bL-1,eA.bM+iH.cells());
hV(iH,true);}}
bool iG(int row,bool iJ){int c=hH.peek(),cells=0;
bool iE=false;
for(;cells<hN;c=hH.advance()){if(const char bS=cI(c)){bT({row,cells++},bS);}else if(c==cA){for(int dot=0;dot<3;++dot)bT({row,cells++},'.');}else if(c==' '&&cells<eA.bM){iE=true;}else{break;}}
if(cells==eA.bM&&(c==' '||c=='\n'||c==bV||cF(c)))return iE;
if(cells<=eA.bM&&c!='\n')iB("S, D, X or . in row "+str(row+1),c);
if(cells<eA.bM&&iJ)iI(row-1,eA.bM+cells);
iI(row,cells);}
void bT(bF aG,char bS){if(aG.col<eA.bM&& !bR(eA,aG,bS)){hT(std::string("a second ")+bS);}}
int iA(){int c=hH.peek();
while(c==' '||c=='\n')c=hH.advance();
return c;}
[[noreturn]]void iI(int row,long long cells)const{hT("row "+str(row+1)+" has "+(cells>=hN?"at least ":"")+
eE(cells,"cell")+", expected "+str(eA.bM));}
[[noreturn]]void iB(const std::string&what,int iK)const{hT("expected "+what+", found "+eM(iK));}
[[noreturn]]void hT(const std::string&eS)const{hT(eS,hH.line());}
[[noreturn]]void hT(const std::string&eS,long long line)const{throw std::runtime_error("line "+str(line)+" (case "+str(hI)+"): "+eS);}
cU hH;
gB hJ;
bK eA{};
long long hI=0,hK=0,hL=0;};}}
namespace tempter{namespace aA{inline int iL(const bK&grid){const bF bN=bH(grid.bN),bO=bH(grid.bO);
return std::abs(bN.row-bO.row)+std::abs(bN.col-bO.col);}
inline bool iM(const bK&grid,long long gH){return gH>aJ(grid.bD)+1;}
inline bool iN(const bK&grid,long long gH){return gH<iL(grid);}
inline bool iO(const bK&grid,long long gH){return(gH-iL(grid))%2!=0;}
template<class aP>
class iP{public:
iP(aP bD,aP bO){iQ[0]=bO;
do{iQ[iR+1]=bC(iQ[iR],bD);
++iR;}while(iQ[iR]!=iQ[iR-1]);}
aP nearEnough(aP cells,int gH)const{return cells&iQ[std::min(gH,iR)];}
private:
int iR=0;
aP iQ[bE*bE];};
template<class aP>
inline aP iS(aP bD,aP iT,aP bO){return bD&aT(bD|iT|bO).two;}
template<class aP>
inline bool iU(aP bD,aP bO){return!(bB(bO)&bD);}
template<class aP>
inline aP iV(aP bD,aP bO){aP iW=bO;
for(aP iX{};iW!=iX;){iX=iW;
iW=bC(bC(iW,bD),bD);}
return iW&bD;}
template<class aP>
inline aP iY(aP bD,aP iT,aP bO){return iV(iS(iS(bD,iT,bO),iT,bO),bO);}
struct iZ{int jA,jB;
int pairs()const{return std::min(jA,jB);}};
template<class aP>
inline iZ jC(aP bD,aP jD,int gH){return{aJ(bD&jD)-(gH-1)/2,aJ(bD&~jD)-gH/2};}
inline bool jE(iZ jF){return jF.pairs()<0;}}}
namespace tempter{namespace aA{enum Plug:unsigned{jG,jH,jI,jJ};
struct jK{std::uint32_t jL;
int jM;
std::uint64_t jN;};
struct jO{int jP;
int jQ;
bool jR,jS,jT,jU;};
inline unsigned jV(std::uint32_t jL,int jP){return jL>>jP&3;}
inline int jW(std::uint32_t jL,int jP,unsigned jX){for(int jY=1;jY>0;){jP+=jX==jH?2: -2;
const unsigned jZ=jV(jL,jP);
if(jZ==jH||jZ==jI)jY+=jZ==jX?1: -1;}
return jP;}
inline bool kA(std::uint32_t&jL,int jP,unsigned aU,unsigned up){if(aU==jH&&up==jI)return false;
if(aU==jI&&up==jH)return true;
if(aU==jJ&&up==jJ)return jL==0;
const bool kB=aU==jJ||(aU==jH&&up==jH);
const int kC=jW(jL,jP,kB?up:aU);
jL=(jL&~(3U<<kC))|(kB?aU:up)<<kC;
return true;}
inline bool kD(jK&kE,int jQ){if(kE.jM*jQ<=0)kE.jN>>=1;
kE.jM-=jQ;
return kE.jN!=0;}
template<class kF>
inline void kG(jK kE,jO kH,kF kI){unsigned aU=jV(kE.jL,kH.jP),up=jV(kE.jL,kH.jP+2);
kE.jL&=~(15U<<kH.jP);
if(kH.jR){if(aU&&up)return;
(aU?up:aU)=jJ;}
const auto kJ=[&](unsigned aW,unsigned aV){kI(
jK{kE.jL|(aW|aV<<2)<<kH.jP,kE.jM,kE.jN});};
if(aU&&up){if(kA(kE.jL,kH.jP,aU,up))kI(kE);}else if(aU||up){if(kH.jT)kJ(aU|up,jG);
if(kH.jU)kJ(jG,aU|up);}else{const bool kK=kH.jS&&kE.jL==0;
if(kH.jT&&kH.jU&& !kK)kJ(jH,jI);
if(kD(kE,kH.jQ))kI(kE);}}}}
namespace tempter{namespace aA{class kL{public:
kL(const bK&grid,int gH):eA(grid){eA.bD=iY(grid.bD,aF(grid.bN),aF(grid.bO));
const iZ jF=jC(eA.bD,aH(grid.bO),gH);
if(jE(jF))return;
kM.reserve(256);
dF.reserve(256);
kM.push_back({0,jF.jA-jF.jB,std::uint64_t{1}<<jF.pairs()});}
std::uint64_t run(){for(int row=0;row<eA.bL;++row)crossRow(row);
return lengths();}
void crossRow(int row){for(int col=0;col<eA.bM;++col){if(isOpen({row,col}))kN(siteAt({row,col}));}
for(jK&kE:kM)kE=kO(kE);}
std::uint64_t lengths()const{return kM.empty()?0:kM[0].jN;}
const bK&grid()const{return eA;}
const std::vector<jK>&states()const{return kM;}
long statesVisited()const{return kP;}
bool isOpen(bF aG)const{const int bI=aN(aG);
return bI==eA.bN||bI==eA.bO||bool(eA.bD&aF(bI));}
jO siteAt(bF aG)const{const int bI=aN(aG);
return{2*aG.col,aF(bI)&aH(eA.bO)?1: -1,bI==eA.bN||bI==eA.bO,bI>std::max(eA.bN,eA.bO),isOpen({aG.row+1,aG.col}),isOpen({aG.row,aG.col+1})};}
static jK kO(jK kE){kE.jL<<=2;
return kE;}
private:
void kN(const jO kH){std::size_t kQ=16;
while(kQ<8*kM.size())kQ*=2;
kR.assign(kQ,0);
dF.clear();
for(const jK&kE:kM){kG(kE,kH,[this](jK kS){add(kS);});}
kP+=static_cast<long>(kM.size());
kM.swap(dF);}
void add(jK kE){for(std::size_t kT=kE.jL*0x9E3779B1U>>13;;++kT){std::uint16_t&kU=kR[kT&(kR.size()-1)];
if(kU==0){dF.push_back(kE);
kU=static_cast<std::uint16_t>(dF.size());
return;}
if(dF[kU-1U].jL==kE.jL){dF[kU-1U].jN|=kE.jN;
return;}}}
bK eA;
std::vector<jK>kM,dF;
std::vector<std::uint16_t>kR;
long kP=0;};}}
namespace tempter{namespace aA{struct kV{aD aW,aV;};
inline bool kW(const kL&kX,int row,jK kE,jK kY,kV&kZ){kV lA=kZ;
for(bF aG{row,0};aG.col<kX.grid().bM;++aG.col){if(!kX.isOpen(aG))continue;
const jO kH=kX.siteAt(aG);
const bool lB=jV(kY.jL,kH.jP+2)!=jG;
bool lC=false;
kG(kE,kH,[&](jK next){if((jV(next.jL,kH.jP)!=jG)!=lB)return;
kE=next;
lC=true;});
if(!lC)return false;
if(lB)lA.aW=lA.aW|aF(aN(aG));
if(jV(kE.jL,kH.jP+2))lA.aV=lA.aV|aF(aN(aG));}
kE=kL::kO(kE);
if(kE.jL!=kY.jL|| !(kE.jN&kY.jN))return false;
kZ=lA;
return true;}
inline jK lD(const kL&kX,int row,const std::vector<jK>&lE,jK kY,kV&kZ){auto kE=lE.begin();
while(!kW(kX,row,*kE,kY,kZ))++kE;
jK lF{kE->jL,kE->jM,1};
while(!kW(kX,row,lF,kY,kZ))lF.jN<<=1;
return lF;}
inline bG lG(kV kZ,int bN,int bO){bG route{bH(bN)};
aD lH=aF(bN);
for(aD iT=lH;iT!=aF(bO);lH=lH|iT){const aD lI=(iT&kZ.aW)<<aB|(iT>>aB&kZ.aW)|
(iT&kZ.aV)<<1|(iT>>1&kZ.aV);
iT=lI&~lH;
route.push_back(bH(aN(iT)));}
return route;}
inline bG lJ(kL&kX){const bK&grid=kX.grid();
std::vector<std::vector<jK>>lK;
for(int row=0;row<grid.bL;++row){lK.push_back(kX.states());
kX.crossRow(row);}
if(!(kX.lengths()&1))return{};
kV kZ{};
jK kY{0,0,1};
for(int row=grid.bL-1;row>=0;--row){kY=lD(kX,row,lK.back(),kY,kZ);
lK.pop_back();}
return lG(kZ,grid.bN,grid.bO);}}}
namespace tempter{namespace aA{enum class lL{kNo,lM,lN};
template<class aP>
class lO{public:
lO(const bK&grid,int lP)
:lQ(aF(grid.bN)),lR(aF(grid.bO)),lS(aH(grid.bO)),lT(grid.bD),lU(lT,lR),lV(lP){}
lL run(int gH){return lW(lQ,lT,gH,true);}
int nodes()const{return lX;}
bG route(int gH)const{bG cells;
for(;gH>0;--gH)cells.push_back(bH(aN(lY[gH])));
cells.push_back(bH(aN(lR)));
return cells;}
private:
lL lW(aP iT,aP bD,int gH,bool lZ){lY[gH]=iT;
if(gH==1)return bB(iT)&lR?lL::lM:lL::kNo;
if(lX==lV)return lL::lN;
++lX;
if(lZ){bD=iY(bD,iT,lR);
if(jE(jC(bD,lS,gH)))return lL::kNo;}
const aQ<aP>mA=aT(bD|iT|lR);
bD=iS(bD,iT,lR);
if(iU(bD,lR))return lL::kNo;
bool mB=false;
aP mC=lU.nearEnough(bB(iT)&bD,gH-1);
while(mC){const aP next=mD(mC,bD,mA);
const lL mE=lW(next,bD&~next,gH-1,mB);
if(mE!=lL::kNo)return mE;
mB=true;
mC=mC&~next;}
return lL::kNo;}
static aP mD(aP mC,aP bD,aQ<aP>mA){mC=mF(mC,~mA.aS);
mC=mF(mC,~mA.aR);
mC=mF(mC,bB(bD&~mA.aR));
return aO(mC);}
static aP mF(aP mC,aP mG){return mC&mG?mC&mG:mC;}
const aP lQ,lR,lS,lT;
const iP<aP>lU;
const int lV;
int lX=0;
aP lY[bE*bE+1];};}}
namespace tempter{namespace aA{struct mH{int mI;
bool mJ;};
inline mH mK(int mL){const int mI[]={0,2,1,3};
return{mI[mL/2%4],mL%2==1};}
inline bF mM(bF aG,const bK&grid,int mI){const int mN=grid.bL-1-aG.row,mO=grid.bM-1-aG.col;
if(mI==1)return{aG.col,mN};
if(mI==2)return{mN,mO};
if(mI==3)return{mO,aG.row};
return aG;}
inline int mM(int aG,const bK&grid,int mI){return aN(mM(bH(aG),grid,mI));}
inline bK mP(mH mQ,const bK&grid){bK mR=grid;
if(mQ.mI!=0){if(mQ.mI%2==1)std::swap(mR.bL,mR.bM);
mR.bN=mM(grid.bN,grid,mQ.mI);
mR.bO=mM(grid.bO,grid,mQ.mI);
mR.bD=aD{0,0};
for(aD iH=grid.bD;iH;iH=iH&~aO(iH)){mR.bD=mR.bD|aF(mM(aN(aO(iH)),grid,mQ.mI));}}
if(mQ.mJ)std::swap(mR.bN,mR.bO);
return mR;}
inline void mS(mH mQ,const bK&mR,bG&route){for(bF&aG:route)aG=mM(aG,mR,(4-mQ.mI)%4);
if(mQ.mJ)std::reverse(route.begin(),route.end());}
inline mH mT(const bK&grid){const auto mU=[&](int mV){const int mW=std::min(mM(grid.bN,grid,mV),mM(grid.bO,grid,mV));
return std::make_pair(mV%2==1?grid.bL:grid.bM,-mW);};
int mX=0;
for(int mV=1;mV<4;++mV){if(mU(mV)<mU(mX))mX=mV;}
return{mX,false};}}}
namespace tempter{class Solver{public:
explicit Solver(const dW&hF):eA(hF.eA){}
bool canEscape(long long gH)const;
std::vector<bF>route(long long gH)const;
std::vector<int>mY()const;
private:
aA::bK eA;};
namespace aA{inline bool mZ(const bK&grid,long long gH){if(gH<0)throw std::invalid_argument("T must not be negative");
return iM(grid,gH)||iN(grid,gH)||
iO(grid,gH);}
struct nA{int nB,nC;};
inline nA nD(const bK&grid){return grid.bL*grid.bM<=36?nA{2,72}:nA{8,256};}
struct nE{long nF=0,nG=0,states=0;
long total()const{return nF+nG+states;}};
template<class aP>
lL nH(const bK&grid,int gH,int lP,long&nodes,bG*route){lO<aP>dfs(grid,lP);
const lL mE=dfs.run(gH);
nodes+=dfs.nodes();
if(route&&mE==lL::lM)*route=dfs.route(gH);
return mE;}
inline bool kX(const bK&grid,int gH,long&states,bG*route){kL nI(grid,gH);
if(route){*route=lJ(nI);}else{nI.run();}
states+=nI.statesVisited();
return(nI.lengths()&1)!=0;}
inline bool nJ(bK grid,int gH,nA nK,nE&nL,bG*route=nullptr){for(int mL=0;mL<nK.nB;++mL){const mH mQ=mK(mL);
const bK mR=mP(mQ,grid);
const lL mE=
bU(mR)?nH<aC>(mR,gH,nK.nC,nL.nF,route)
:nH<aD>(mR,gH,nK.nC,nL.nG,route);
if(route)mS(mQ,mR,*route);
if(mE!=lL::lN)return mE==lL::lM;}
const mH mQ=mT(grid);
const bK mR=mP(mQ,grid);
const bool iK=kX(mR,gH,nL.states,route);
if(route)mS(mQ,mR,*route);
return iK;}}
inline bool Solver::canEscape(long long gH)const{if(aA::mZ(eA,gH))return false;
aA::nE nL;
return aA::nJ(eA,static_cast<int>(gH),aA::nD(eA),nL);}
inline std::vector<bF>Solver::route(long long gH)const{if(aA::mZ(eA,gH))return{};
aA::nE nL;
std::vector<bF>cells;
aA::nJ(eA,static_cast<int>(gH),aA::nD(eA),nL,&cells);
return cells;}
inline std::vector<int>Solver::mY()const{std::vector<int>nM;
int gH=aA::iL(eA);
for(auto lengths=aA::kL(eA,gH).run();lengths;lengths>>=1,gH+=2){if(lengths&1)nM.push_back(gH);}
return nM;}}
namespace{using namespace tempter;
using namespace tempter::aA;
void nN(hG&nO,eN&eX){while(nO.next()){const hE nP=nO.current();
const Solver nQ(nP.hF);
eX.print(nQ.canEscape(nP.gH)?"YES\n":"NO\n");}}
enum nR{nS=0,nT=1,nU=2,kWrongOutput=3};
nR run(int fR,char**fS,eN&eX){const std::vector<fI>fT{{"--help","",0,"show this text"},{"--version","",0,"show the version"},};
const fM fU=fQ(fR,fS,fT);
if(fU.fN=="--help"||fU.fN=="--version"){eX.print(fU.fN=="--help"?fZ(fT):"tempter 1.1.0\n");
return nS;}
fG nV(fU.file(0),eX);
hG nO(nV);
nN(nO,eX);
return nS;}
nR hT(nR nW,const std::exception&nX){std::fprintf(stderr,"tempter: %s\n",nX.what());
return nW;}}
int main(int fR,char**fS){try{eN eX;
const nR nW=run(fR,fS,eX);
eX.flush();
return nW;}catch(const fH&nX){return hT(nU,nX);}catch(const std::exception&nX){return hT(nT,nX);}}

