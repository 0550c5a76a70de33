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
inline bool bR(bK&bS,bF aG,int bT){if(bT=='.')bS.bD=bS.bD|aF(aN(aG));
if(bT=='S'||bT=='D'){int&bU=bT=='S'?bS.bN:bS.bO;
if(bU!=bJ)return false;
bU=aN(aG);}
return true;}
inline bool bV(const bK&bS){return(bS.bD|aF(bS.bN)|aF(bS.bO)).aE==0;}}}
namespace tempter{namespace aA{constexpr int bW= -1;
constexpr int bX=0x110000;
constexpr int bY=0x1A;
constexpr int bZ=0xA0;
constexpr int cA=0x2003;
constexpr int cB=0x2026;
constexpr int cC=0x3000;
constexpr int cD=0x3002;
constexpr int cE=0xFEFF;
constexpr int cF=0xFEE0;
inline bool cG(int c){return c>='0'&&c<='9';}
inline bool cH(int c){return(c>=cF+'!'&&c<=cF+'~')||c==cD;}
inline bool cI(int c){if(c<bZ)return c==' '||c=='\t'||c=='\v'||c=='\f';
return c==bZ||(c>=0x2000&&c<=0x200B)||c==0x202F||
c==cC||c==cE;}
inline char cJ(int c){if(c>='a')c-='a'-'A';
return bQ(c)?static_cast<char>(c):'\0';}
struct cK{int cL;
std::size_t size;};
template<class cM>
cK cN(cM cO){const int cP=cO(0);
if(cP<0x80)return{cP,1};
const cK cQ{bX+cP,1};
if(cP<0xC2||cP>0xF4)return cQ;
const std::size_t size=2U+(cP>=0xE0)+(cP>=0xF0);
int c=cP&(0x7F>>size);
for(std::size_t i=1;i<size;++i){if((cO(i)&0xC0)!=0x80)return cQ;
c=c<<6|(cO(i)&0x3F);}
const bool cR=(size==3&&c<0x800)||(size==4&&c<0x10000);
const bool cS=c>=0xD800&&c<=0xDFFF;
return cR||cS||c>=bX?cQ:cK{c,size};}}}
namespace tempter{namespace aA{class cT{public:
cT()=default;
cT(const cT&)=delete;
cT&operator=(const cT&)=delete;
virtual~cT()=default;
virtual std::size_t read(char*to,std::size_t cU)=0;};
class cV{public:
explicit cV(cT&cW):cX(cW){cY=cZ(0)==0xFE&&cZ(1)==0xFF;
dA=cY||(cZ(0)==0xFF&&cZ(1)==0xFE);}
int peek(){dB=dC();
const int c=dB.cL;
if(c=='\n'||c=='\r')return '\n';
if(cI(c))return ' ';
if(c==bW||c==bY)return bW;
dD=dE+1;
return c;}
int exact()const{return dB.cL;}
int advance(){if(exact()=='\r'||(exact()=='\n'&& !dF))++dE;
dF=exact()=='\r';
dG+=dB.size;
return peek();}
long long line()const{return dD;}
const char*buffered()const{return&dH[dA?dI:dG];}
void await(const char*at){if(*at==0&&at== &dH[dI]&& !dA&&dI<dJ)dK();}
void skipBuffered(const char*to,int dL){dG=static_cast<std::size_t>(to-dH.data());
dE+=dL;}
private:
enum{dJ=1<<16,dM=32};
cK dC(){if(dA)return dN();
const int cP=cZ(0);
if(cP<0x80)return{cP,1};
const cK dO=cN([this](std::size_t dP){return cZ(dP);});
return dO.cL<bX?dO:dQ(cP);}
cK dQ(int cP){if(cP==0xA0)return{bZ,1};
if(cP<0xA1||cZ(1)<0xA1)return{bX+cP,1};
if(cP==0xA3)return{cF+cZ(1)-0x80,2};
const int dR=cP<<8|cZ(1);
if(dR==0xA1A1)return{cA,2};
if(dR==0xA1A3)return{cD,2};
return{dR==0xA1AD?cB:bX+cP,2};}
cK dN(){const int cP=dS(0);
if(cP==bW)return{cZ(0),1};
const bool dT=(cP&0xFC00)==0xD800&&(dS(2)&0xFC00)==0xDC00;
if(!dT)return{cP,2};
return{0x10000+((cP&0x3FF)<<10|(dS(2)&0x3FF)),4};}
int dS(std::size_t dP){const int cP=cZ(dP),dU=cZ(dP+1);
if(dU==bW)return bW;
return cY?cP<<8|dU:dU<<8|cP;}
int cZ(std::size_t dP){return dG+dP<dI||dV(dP)?dH[dG+dP]&0xFF:bW;}
bool dV(std::size_t dP){dI-=dG;
std::memmove(dH.data(),&dH[dG],dI+1);
dG=0;
while(dI<=dP){if(!dK())return false;}
return true;}
bool dK(){if(dW)return false;
const std::size_t size=cX.read(&dH[dI],dJ-dI);
dI+=size;
dH[dI]=0;
dW=size==0;
return!dW;}
cT&cX;
std::vector<char>dH=std::vector<char>(dJ+dM);
std::size_t dG=0,dI=0;
cK dB{0,0};
long long dE=0,dD=1;
bool dA=false,cY=false,dF=false,dW=false;};}}
namespace tempter{class dX;
namespace aA{inline bK dY(const std::vector<std::string>&bL);
inline dX dZ(const bK&eA);}
class dX{public:
explicit dX(const std::vector<std::string>&bL):eB(aA::dY(bL)){}
int bL()const{return eB.bL;}
int bM()const{return eB.bM;}
bF bN()const{return aA::bH(eB.bN);}
bF bO()const{return aA::bH(eB.bO);}
char at(int row,int col)const{return at(bF{row,col});}
char at(bF aG)const{if(aG.row<0||aG.row>=bL()||aG.col<0||aG.col>=bM()){throw std::out_of_range("the cell is outside the maze");}
const int bI=aA::aN(aG);
if(bI==eB.bN)return 'S';
if(bI==eB.bO)return 'D';
return eB.bD&aA::aF(bI)?'.':'X';}
private:
friend class Solver;
friend dX aA::dZ(const aA::bK&eA);
explicit dX(const aA::bK&bS):eB(bS){}
aA::bK eB;};
namespace aA{inline std::string str(long long bI){return(bI>=10?str(bI/10):"")+static_cast<char>('0'+bI%10);}
[[noreturn]]inline void eC(bF aG,const std::string&fault){throw std::invalid_argument("row "+str(aG.row+1)+", column "+str(aG.col+1)+": "+
fault);}
inline bK dY(const std::vector<std::string>&bL){bK bS=bP(0,0);
for(const std::string&row:bL){bF aG{bS.bL++,0};
for(const char bT:row){if(aG.row==bE||aG.col==bE){eC(aG,"a maze has at most "+str(bE)+" rows and columns");}
if(aG.row>0&&aG.col==bS.bM)eC(aG,"the row is longer than row 1");
if(!bQ(bT))eC(aG,"expected S, D, X or .");
if(!bR(bS,aG,bT))eC(aG,std::string("a second ")+bT);
++aG.col;}
if(aG.col<bS.bM)eC(aG,"the row is shorter than row 1");
bS.bM=aG.col;}
if(bS.bN==bJ)throw std::invalid_argument("the maze has no S");
if(bS.bO==bJ)throw std::invalid_argument("the maze has no D");
return bS;}
inline dX dZ(const bK&eA){return dX(eA);}}}
namespace tempter{namespace aA{inline std::string hex(int bI,int eD){const bool eE=bI>=16||eD>1;
return(eE?hex(bI/16,eD-1):"")+"0123456789ABCDEF"[bI%16];}
inline std::string eF(long long bI,const std::string&eG){return str(bI)+' '+eG+(bI==1?"":"s");}
inline bool eH(int c){return c>=0x80&&c<bX;}
inline std::string eI(int c){if(c>=' '&&c<='~')return{static_cast<char>(c)};
return eH(c)?"<U+"+hex(c,4)+'>':"\\x"+hex(c&0xFF,2);}
inline std::string eJ(const std::string&eK){std::string eL;
for(std::size_t at=0;at<eK.size();){const cK next=cN([&](std::size_t dP){return eK[at+dP]&0xFF;});
const bool eM=eH(next.cL)&&next.cL>bZ;
eL+=eM?eK.substr(at,next.size):eI(next.cL);
at+=next.size;}
return "'"+eL+"'";}
inline std::string eN(int c){if(c==bW)return "the end of the input";
if(cG(c))return "a number";
if(cH(c))return "a full-width character (U+"+hex(c,4)+')';
return eH(c)?"U+"+hex(c,4):"'"+eI(c)+"'";}}}
namespace tempter{namespace aA{class eO{public:
eO(){std::setvbuf(stdout,nullptr,_IONBF,0);}
eO(const eO&)=delete;
eO&operator=(const eO&)=delete;
~eO(){eP();}
void print(const std::string&eL){print(eL.c_str());}
void print(const char*eL){for(;*eL;++eL){if(eQ==sizeof dH)flush();
dH[eQ++]= *eL;}}
void flush(){if(!eP())throw std::runtime_error("cannot write the output");}
private:
bool eP(){const std::size_t size=eQ;
eQ=0;
return size==0||std::fwrite(dH,1,size,stdout)==size;}
char dH[8192];
std::size_t eQ=0;};}}
namespace tempter{namespace aA{[[noreturn]]inline void eR(const std::string&eS){const std::string eT=std::strerror(errno);
throw std::runtime_error("cannot open "+eJ(eS)+": "+eT);}
[[noreturn]]inline void eU(const std::string&eS){throw std::runtime_error("cannot read "+(eS=="-"?"standard input":eJ(eS)));}
#ifdef _WIN32
constexpr bool eV=false;
#else
constexpr bool eV=true;
#endif
inline bool eW(const std::string&eS){return eS!="-"||eV;}
class eX:public cT{public:
eX(const std::string&eS,eO&eY)
:eZ(eS),fA(eY),in_(eS=="-"?std::cin:fB){std::ios::sync_with_stdio(false);
if(eS!="-")fB.open(eS,std::ios::binary);
if(!in_)eR(eS);
const std::streamoff bN=eW(eS)?std::streamoff(in_.tellg()): -1;
if(bN>=0){fC=in_.rdbuf()->pubseekoff(0,std::ios::end)>bN;
in_.rdbuf()->pubseekpos(bN);}}
std::size_t read(char*to,std::size_t cU)override{fA.flush();
if(fC){in_.read(to,static_cast<std::streamsize>(cU));}else if(in_.peek()!=EOF){in_.readsome(to,static_cast<std::streamsize>(cU));}
if(in_.bad())eU(eZ);
return static_cast<std::size_t>(in_.gcount());}
private:
const std::string eZ;
eO&fA;
std::ifstream fB;
std::istream&in_;
bool fC=false;};
class fD:public cT{public:
fD(const std::string&eS,eO&eY)
:eZ(eS),fA(eY),fB(eS=="-"?stdin:std::fopen(eS.c_str(),"rb")){if(!fB)eR(eS);
const long bN=eW(eS)?std::ftell(fB): -1;
if(bN>=0&&std::fseek(fB,0,SEEK_END)==0){fC=std::ftell(fB)>bN;
std::fseek(fB,bN,SEEK_SET);}}
~fD()override{if(fB!=stdin)std::fclose(fB);}
std::size_t read(char*to,std::size_t cU)override{fA.flush();
const std::size_t size=fC?std::fread(to,1,cU,fB):fE(to,cU);
if(size==0&&std::ferror(fB))eU(eZ);
return size;}
private:
std::size_t fE(char*to,std::size_t cU){bool fF=fG=='\n';
std::size_t size=0;
while(size<cU&&(fG=std::getc(fB))!=EOF){to[size++]=static_cast<char>(fG);
fF=fF&&(cG(fG)||fG==' ');
if(!fF&& !bQ(fG))break;}
return size;}
const std::string eZ;
eO&fA;
std::FILE*const fB;
int fG='\n';
bool fC=false;};
#ifdef __GLIBCXX__
using fH=eX;
#else
using fH=fD;
#endif
}}
namespace tempter{namespace aA{struct fI:std::runtime_error{explicit fI(const std::string&eT):std::runtime_error(eT+"; try --help"){}};
struct fJ{const char*eK;
const char*fK;
std::size_t fL;
const char*fM;};
struct fN{std::string fO;
std::vector<std::string>fP;
std::string file(std::size_t fQ)const{return fQ<fP.size()?fP[fQ]:"-";}};
inline fN fR(int fS,char**fT,const std::vector<fJ>&fU){fN fV;
std::size_t fL=1;
for(int i=1;i<fS;++i){const std::string fW=fT[i];
const auto fO=std::find_if(fU.begin(),fU.end(),[&](const fJ&fX){return fW==fX.eK;});
const bool fY=fO!=fU.end(),fZ=fW=="-"||fW[0]!='-';
if(fY&&fO->fL==0)return{fW,{}};
if(fY&&(fV.fO.empty()||fV.fO==fW)){fV.fO=fW;
fL=fO->fL;}else if(fZ&&fV.fP.size()<fL){fV.fP.push_back(fW);}else{throw fI("unexpected argument "+eJ(fW));}}
return fV;}
inline std::string gA(const std::vector<fJ>&fU){std::string eL=
"Usage: tempter [OPTION] [FILE]\n"
"Reads cases (N M T, then N rows of S D X .) from FILE or standard input until 0 0 0.\n"
"Prints YES if S leads to D in exactly T steps with no cell entered twice, else NO.\n\n";
for(const fJ&fO:fU){std::string gB=std::string("  ")+fO.eK+' '+fO.fK;
gB.resize(37,' ');
eL+=gB+fO.fM+'\n';}
return eL;}}}
namespace tempter{namespace aA{class gC{public:
gC(){std::fill_n(gD,256,1U<<gE);
gD[int{'X'}]=0;
gD[int{'.'}]=1U<<gF;
gD[int{'S'}]=1U<<gG;
gD[int{'D'}]=1U<<gH;}
bool read(cV&eL,bK&bS,long long&gI)const{const char*at=eL.buffered();
int dL=0;
for(;const char*line=gJ(eL,at);at=line)++dL;
if(!gK(at)|| !gK(at+2)|| !cG(at[4]))return false;
const int bL=at[0]-'0',bM=at[2]-'0';
gI=cG(at[5])?(at[4]-'0')*10+(at[5]-'0'):at[4]-'0';
at+=cG(at[5])?6:5;
const aC gL=(1U<<bM)-1;
aC bD=0,bN=0,bO=0;
for(int row=0;row<bL;++row){at=gJ(eL,at);
if(!at)return false;
const aC gM=gN(at);
if(gM>>gE&gL)return false;
bD|=(gM>>gF&gL)<<row*aB;
bN|=(gM>>gG&gL)<<row*aB;
bO|=(gM>>gH&gL)<<row*aB;
at+=bM;}
if((*at!='\n'&& *at!='\r')|| !gO(bN)|| !gO(bO))return false;
bS={bL,bM,aN(bN),aN(bO),{bD,0}};
eL.skipBuffered(at,dL+bL);
return true;}
private:
enum Lane{gF=0,gG=8,gH=16,gE=24};
std::uint32_t gN(const char*row)const{const auto bit=[&](int col){return gD[row[col]&0xFF]<<col;};
return bit(0)|bit(1)|bit(2)|bit(3)|bit(4)|bit(5);}
static const char*gJ(cV&eL,const char*at){if(*at=='\r')eL.await(++at);
if(*at!='\n')return nullptr;
eL.await(++at);
return at;}
static bool gK(const char*at){return at[0]>='1'&&at[0]<='6'&&at[1]==' ';}
static bool gO(aC cells){return cells&&cells==aO(cells);}
std::uint32_t gD[256];};}}
namespace tempter{namespace aA{class gP{public:
explicit gP(cV&eL){for(int c=eL.peek();c!='\n'&&c!=bW;c=eL.advance()){if(isBlank()&&cG(c))break;
if(eL.exact()>=0x2000&&eL.exact()<=0x202F)gQ=true;
add(c);}}
bool isBlank()const{return gR==bW;}
bool isRow()const{return gS>0&&gT==0&& !gU;}
long long cells()const{return gS;}
long long numbers()const{return gT;}
int firstFullWidth()const{return gV;}
std::string fault(bool gW)const{if(gX&&gR=='-')return "N is negative";
if(gX)return "expected N, found "+eN(gR);
if(gT>=3)return eN(gR)+" before a case's three numbers";
if(isRow())return "expected N, found a maze row";
if(gW&&gY)return "expected N, found a mistyped row or a note with a dot";
return "";}
bool isTitle()const{return!gZ&&(!isRow()||gQ||gV);}
bool isLikeACase()const{return hA&& !gU;}
private:
void add(int c){if(isBlank()&&c!=' ')gR=c;
if(cG(c))gZ=true;
if(cH(c)&& !gV)gV=c;
if(cH(c))c=c==cD?'X':c-cF;
if(cG(c)){if(hB==0||(hB==1&&hC=='-'))gX=true;
if(!cG(hC))++gT;}else if(const char bT=c==cB?'.':cJ(c)){gS+=c==cB?3:1;
if(bT=='.')gY=true;
if(bT=='S'||bT=='D')hA=true;}else if(c!=' '){gU=true;}
if(c!=' ')++hB;
hC=c;}
int gR=bW,hC=' ',gV=0;
long long hB=0,gT=0,gS=0;
bool gX=false,gZ=false,gY=false,hA=false;
bool gU=false;
bool gQ=false;};}}
namespace tempter{namespace aA{constexpr long long hD=100000000000000000;
struct hE{long long bI;
dX hF;
long long gI;};
class hG{public:
explicit hG(cT&cW):hH(cW){}
bool next(){++hI;
if(hJ.read(hH,eB,hK))return true;
++hL;
return hM();}
hE current()const{return{hI,dZ(eB),hK};}
long long generalReads()const{return hL;}
private:
enum{hN=1000};
bool hM(){hO();
if(hH.peek()==bW&&hI>1)return false;
const long long hP=hH.line();
const int bL=hQ("N"),bM=hQ("M");
hK=hR("T");
if(bL==0&&bM==0&&hK==0)return false;
if(bL==0||bM==0){hS(std::string(bL?"M":"N")+" is 0, but only 0 0 0 ends the input",hP);}
eB=bP(bL,bM);
hT();
if(eB.bN==bJ)hS("the maze has no S",hP);
if(eB.bO==bJ)hS("the maze has no D",hP);
return true;}
void hO(){long long hU=0,hV=0;
int hW=0;
for(;;hH.advance()){const gP line(hH);
if(hI==1&&line.firstFullWidth()&&line.numbers()>0){hU+=line.numbers();
hV=hH.line();
hW=line.firstFullWidth();}
const bool hX=hI==1&&line.isTitle();
if(hU>=3&&(line.isLikeACase()||(line.isRow()&& !hX))){hS("expected N, found "+eN(hW),hV);}
if(!hX&& !line.isBlank())hY(line,hI>1);
if(hH.peek()!='\n')return;}}
void hY(const gP&line,bool gW)const{const std::string fault=line.fault(gW);
if(!fault.empty())hS(fault);}
int hQ(const char*eK){const long long hZ=hR(eK);
if(hZ>bE)hS(eK+(" is above the limit of "+str(bE)));
return static_cast<int>(hZ);}
long long hR(const char*eK){int c=iA();
if(c=='-'&&cG(hH.advance()))hS(eK+std::string(" is negative"));
if(!cG(c))iB(eK,c);
long long iC=0;
for(;cG(c);c=hH.advance()){const int iD=c-'0';
iC=
std::min(iC*10+iD,hD+iD%2);}
return iC;}
void hT(){bool iE=false;
for(int row=0;row<eB.bL;++row){const long long iF=hH.line();
iA();
iE=iG(row,iE&&hH.line()==iF);}
if(iE){const gP iH(hH);
if(iH.isRow())iI(eB.bL-1,eB.bM+iH.cells());
hY(iH,true);}}
bool iG(int row,bool iJ){int c=hH.peek(),cells=0;
bool iE=false;
for(;cells<hN;c=hH.advance()){if(const char bT=cJ(c)){bU({row,cells++},bT);}else if(c==cB){for(int dot=0;dot<3;++dot)bU({row,cells++},'.');}else if(c==' '&&cells<eB.bM){iE=true;}else{break;}}
if(cells==eB.bM&&(c==' '||c=='\n'||c==bW||cG(c)))return iE;
if(cells<=eB.bM&&c!='\n')iB("S, D, X or . in row "+str(row+1),c);
if(cells<eB.bM&&iJ)iI(row-1,eB.bM+cells);
iI(row,cells);}
void bU(bF aG,char bT){if(aG.col<eB.bM&& !bR(eB,aG,bT)){hS(std::string("a second ")+bT);}}
int iA(){int c=hH.peek();
while(c==' '||c=='\n')c=hH.advance();
return c;}
[[noreturn]]void iI(int row,long long cells)const{hS("row "+str(row+1)+" has "+(cells>=hN?"at least ":"")+
eF(cells,"cell")+", expected "+str(eB.bM));}
[[noreturn]]void iB(const std::string&what,int iK)const{hS("expected "+what+", found "+eN(iK));}
[[noreturn]]void hS(const std::string&eT)const{hS(eT,hH.line());}
[[noreturn]]void hS(const std::string&eT,long long line)const{throw std::runtime_error("line "+str(line)+" (case "+str(hI)+"): "+eT);}
cV hH;
gC hJ;
bK eB{};
long long hI=0,hK=0,hL=0;};}}
namespace tempter{namespace aA{inline int iL(const bK&bS){const bF bN=bH(bS.bN),bO=bH(bS.bO);
return std::abs(bN.row-bO.row)+std::abs(bN.col-bO.col);}
inline bool iM(const bK&bS,long long gI){return gI>aJ(bS.bD)+1;}
inline bool iN(const bK&bS,long long gI){return gI<iL(bS);}
inline bool iO(const bK&bS,long long gI){return(gI-iL(bS))%2!=0;}
template<class aP>
class iP{public:
iP(aP bD,aP bO){iQ[0]=bO;
do{iQ[iR+1]=bC(iQ[iR],bD);
++iR;}while(iQ[iR]!=iQ[iR-1]);}
aP nearEnough(aP cells,int gI)const{return cells&iQ[std::min(gI,iR)];}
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
inline iZ jC(aP bD,aP jD,int gI){return{aJ(bD&jD)-(gI-1)/2,aJ(bD&~jD)-gI/2};}
inline bool jE(iZ jF){return jF.pairs()<0;}}}
namespace tempter{namespace aA{enum Plug:unsigned{jG,jH,jI,jJ};
struct jK{std::uint32_t jL;
int jM;
std::uint64_t jN;};
struct jO{int jP;
int jQ;
bool jR,jS,jT,jU;};
inline int jV(std::uint32_t jL,int jP,unsigned jW){for(int jX=1;jX>0;){jP+=jW==jH?2: -2;
const unsigned jY=jL>>jP&3;
if(jY==jH||jY==jI)jX+=jY==jW?1: -1;}
return jP;}
inline bool jZ(std::uint32_t&jL,int jP,unsigned aU,unsigned up){if(aU==jH&&up==jI)return false;
if(aU==jI&&up==jH)return true;
if(aU==jJ&&up==jJ)return jL==0;
const bool kA=aU==jJ||(aU==jH&&up==jH);
const int kB=jV(jL,jP,kA?up:aU);
jL=(jL&~(3U<<kB))|(kA?aU:up)<<kB;
return true;}
inline bool kC(jK&kD,int jQ){if(kD.jM*jQ<=0)kD.jN>>=1;
kD.jM-=jQ;
return kD.jN!=0;}
template<class kE>
inline void kF(jK kD,jO kG,kE kH){unsigned aU=kD.jL>>kG.jP&3,up=kD.jL>>kG.jP>>2&3;
kD.jL&=~(15U<<kG.jP);
if(kG.jR){if(aU&&up)return;
(aU?up:aU)=jJ;}
const auto kI=[&](unsigned aW,unsigned aV){kH(
jK{kD.jL|(aW|aV<<2)<<kG.jP,kD.jM,kD.jN});};
if(aU&&up){if(jZ(kD.jL,kG.jP,aU,up))kH(kD);}else if(aU||up){if(kG.jT)kI(aU|up,jG);
if(kG.jU)kI(jG,aU|up);}else{const bool kJ=kG.jS&&kD.jL==0;
if(kG.jT&&kG.jU&& !kJ)kI(jH,jI);
if(kC(kD,kG.jQ))kH(kD);}}}}
namespace tempter{namespace aA{class kK{public:
kK(const bK&bS,int gI):eB(bS){eB.bD=iY(bS.bD,aF(bS.bN),aF(bS.bO));
const iZ jF=jC(eB.bD,aH(bS.bO),gI);
if(jE(jF))return;
kL.reserve(256);
dG.reserve(256);
kL.push_back({0,jF.jA-jF.jB,std::uint64_t{1}<<jF.pairs()});}
std::uint64_t run(){for(int row=0;row<eB.bL;++row)crossRow(row);
return lengths();}
void crossRow(int row){for(int col=0;col<eB.bM;++col){if(isOpen({row,col}))kM(siteAt({row,col}));}
for(jK&kD:kL)kD=kN(kD);}
std::uint64_t lengths()const{return kL.empty()?0:kL[0].jN;}
const std::vector<jK>&states()const{return kL;}
long statesVisited()const{return kO;}
bool isOpen(bF aG)const{const int bI=aN(aG);
return bI==eB.bN||bI==eB.bO||bool(eB.bD&aF(bI));}
jO siteAt(bF aG)const{const int bI=aN(aG);
return{2*aG.col,aF(bI)&aH(eB.bO)?1: -1,bI==eB.bN||bI==eB.bO,bI>std::max(eB.bN,eB.bO),isOpen({aG.row+1,aG.col}),isOpen({aG.row,aG.col+1})};}
static jK kN(jK kD){kD.jL<<=2;
return kD;}
private:
void kM(const jO kG){std::size_t kP=16;
while(kP<8*kL.size())kP*=2;
kQ.assign(kP,0);
dG.clear();
for(const jK&kD:kL){kF(kD,kG,[this](jK kR){add(kR);});}
kO+=static_cast<long>(kL.size());
kL.swap(dG);}
void add(jK kD){for(std::size_t kS=kD.jL*0x9E3779B1U>>13;;++kS){std::uint16_t&kT=kQ[kS&(kQ.size()-1)];
if(kT==0){dG.push_back(kD);
kT=static_cast<std::uint16_t>(dG.size());
return;}
if(dG[kT-1U].jL==kD.jL){dG[kT-1U].jN|=kD.jN;
return;}}}
bK eB;
std::vector<jK>kL,dG;
std::vector<std::uint16_t>kQ;
long kO=0;};}}
namespace tempter{namespace aA{struct kU{aD aW,aV;};
inline bool kV(const kK&kW,int row,jK kD,jK kX,kU&kY){kU kZ=kY;
for(bF aG{row,0};aG.col<bE;++aG.col){if(!kW.isOpen(aG))continue;
const jO kG=kW.siteAt(aG);
const bool lA=(kX.jL>>kG.jP>>2&3)!=jG;
bool lB=false;
kF(kD,kG,[&](jK next){if(((next.jL>>kG.jP&3)!=jG)!=lA)return;
kD=next;
lB=true;});
if(!lB)return false;
if(lA)kZ.aW=kZ.aW|aF(aN(aG));
if(kD.jL>>kG.jP>>2&3)kZ.aV=kZ.aV|aF(aN(aG));}
kD=kK::kN(kD);
if(kD.jL!=kX.jL|| !(kD.jN&kX.jN))return false;
kY=kZ;
return true;}
inline jK lC(const kK&kW,int row,const std::vector<jK>&lD,jK kX,kU&kY){auto kD=lD.begin();
while(!kV(kW,row,*kD,kX,kY))++kD;
jK lE{kD->jL,kD->jM,1};
while(!kV(kW,row,lE,kX,kY))lE.jN<<=1;
return lE;}
inline bG lF(kU kY,int bN,int bO){bG route{bH(bN)};
aD lG=aF(bN);
for(aD iT=lG;iT!=aF(bO);lG=lG|iT){const aD lH=(iT&kY.aW)<<aB|(iT>>aB&kY.aW)|
(iT&kY.aV)<<1|(iT>>1&kY.aV);
iT=lH&~lG;
route.push_back(bH(aN(iT)));}
return route;}
inline bG lI(kK&kW,const bK&bS){std::vector<std::vector<jK>>lJ;
for(int row=0;row<bS.bL;++row){lJ.push_back(kW.states());
kW.crossRow(row);}
if(!(kW.lengths()&1))return{};
kU kY{};
jK kX{0,0,1};
for(int row=bS.bL-1;row>=0;--row){kX=lC(kW,row,lJ.back(),kX,kY);
lJ.pop_back();}
return lF(kY,bS.bN,bS.bO);}}}
namespace tempter{namespace aA{enum class lK{kNo,lL,lM};
template<class aP>
class lN{public:
lN(const bK&bS,int lO)
:lP(aF(bS.bN)),lQ(aF(bS.bO)),lR(aH(bS.bO)),lS(bS.bD),lT(lS,lQ),lU(lO){}
lK run(int gI){return lV(lP,lS,gI,true);}
int nodes()const{return lW;}
bG route(int gI)const{bG cells;
for(;gI>0;--gI)cells.push_back(bH(aN(lX[gI])));
cells.push_back(bH(aN(lQ)));
return cells;}
private:
lK lV(aP iT,aP bD,int gI,bool lY){lX[gI]=iT;
if(gI==1)return bB(iT)&lQ?lK::lL:lK::kNo;
if(lW==lU)return lK::lM;
++lW;
if(lY){bD=iY(bD,iT,lQ);
if(jE(jC(bD,lR,gI)))return lK::kNo;}
const aQ<aP>lZ=aT(bD|iT|lQ);
bD=iS(bD,iT,lQ);
if(iU(bD,lQ))return lK::kNo;
bool mA=false;
aP mB=lT.nearEnough(bB(iT)&bD,gI-1);
while(mB){const aP next=mC(mB,bD,lZ);
const lK mD=lV(next,bD&~next,gI-1,mA);
if(mD!=lK::kNo)return mD;
mA=true;
mB=mB&~next;}
return lK::kNo;}
static aP mC(aP mB,aP bD,aQ<aP>lZ){mB=mE(mB,~lZ.aS);
mB=mE(mB,~lZ.aR);
mB=mE(mB,bB(bD&~lZ.aR));
return aO(mB);}
static aP mE(aP mB,aP mF){return mB&mF?mB&mF:mB;}
const aP lP,lQ,lR,lS;
const iP<aP>lT;
const int lU;
int lW=0;
aP lX[bE*bE+1];};}}
namespace tempter{namespace aA{struct mG{int mH;
bool mI;};
inline mG mJ(int mK){const int mH[]={0,2,1,3};
return{mH[mK/2%4],mK%2==1};}
inline bF mL(bF aG,const bK&bS,int mH){const int mM=bS.bL-1-aG.row,mN=bS.bM-1-aG.col;
if(mH==1)return{aG.col,mM};
if(mH==2)return{mM,mN};
if(mH==3)return{mN,aG.row};
return aG;}
inline int mL(int aG,const bK&bS,int mH){return aN(mL(bH(aG),bS,mH));}
inline bK mO(mG mP,const bK&bS){bK mQ=bS;
if(mP.mH!=0){if(mP.mH%2==1)std::swap(mQ.bL,mQ.bM);
mQ.bN=mL(bS.bN,bS,mP.mH);
mQ.bO=mL(bS.bO,bS,mP.mH);
mQ.bD=aD{0,0};
for(aD iH=bS.bD;iH;iH=iH&~aO(iH)){mQ.bD=mQ.bD|aF(mL(aN(aO(iH)),bS,mP.mH));}}
if(mP.mI)std::swap(mQ.bN,mQ.bO);
return mQ;}
inline void mR(mG mP,const bK&mQ,bG&route){for(bF&aG:route)aG=mL(aG,mQ,(4-mP.mH)%4);
if(mP.mI)std::reverse(route.begin(),route.end());}
inline mG mS(const bK&bS){const auto mT=[&](int mU){const int mV=std::min(mL(bS.bN,bS,mU),mL(bS.bO,bS,mU));
return std::make_pair(mU%2==1?bS.bL:bS.bM,-mV);};
int mW=0;
for(int mU=1;mU<4;++mU){if(mT(mU)<mT(mW))mW=mU;}
return{mW,false};}}}
namespace tempter{class Solver{public:
explicit Solver(const dX&hF):eB(hF.eB){}
bool canEscape(long long gI)const;
std::vector<bF>route(long long gI)const;
std::vector<int>mX()const;
private:
aA::bK eB;};
namespace aA{struct mY{int mZ,nA;};
inline mY nB(const bK&bS){return bS.bL*bS.bM<=36?mY{2,72}:mY{8,256};}
struct nC{long nD=0,nE=0,states=0;
long total()const{return nD+nE+states;}};
template<class aP>
lK nF(const bK&bS,int gI,int lO,long&nodes,bG*route){lN<aP>dfs(bS,lO);
const lK mD=dfs.run(gI);
nodes+=dfs.nodes();
if(route&&mD==lK::lL)*route=dfs.route(gI);
return mD;}
inline bool kW(const bK&bS,int gI,long&states,bG*route){kK nG(bS,gI);
if(route){*route=lI(nG,bS);}else{nG.run();}
states+=nG.statesVisited();
return(nG.lengths()&1)!=0;}
inline bool nH(const bK&bS,long long gI){if(gI<0)throw std::invalid_argument("T must not be negative");
return iM(bS,gI)||iN(bS,gI)||
iO(bS,gI);}
inline bool nI(bK bS,int gI,mY nJ,nC&nK,bG*route=nullptr){for(int mK=0;mK<nJ.mZ;++mK){const mG mP=mJ(mK);
const bK mQ=mO(mP,bS);
const lK mD=
bV(mQ)?nF<aC>(mQ,gI,nJ.nA,nK.nD,route)
:nF<aD>(mQ,gI,nJ.nA,nK.nE,route);
if(route)mR(mP,mQ,*route);
if(mD!=lK::lM)return mD==lK::lL;}
const mG mP=mS(bS);
const bK mQ=mO(mP,bS);
const bool iK=kW(mQ,gI,nK.states,route);
if(route)mR(mP,mQ,*route);
return iK;}}
inline bool Solver::canEscape(long long gI)const{if(aA::nH(eB,gI))return false;
aA::nC nK;
return aA::nI(eB,static_cast<int>(gI),aA::nB(eB),nK);}
inline std::vector<bF>Solver::route(long long gI)const{if(aA::nH(eB,gI))return{};
aA::nC nK;
std::vector<bF>cells;
aA::nI(eB,static_cast<int>(gI),aA::nB(eB),nK,&cells);
return cells;}
inline std::vector<int>Solver::mX()const{std::vector<int>nL;
int gI=aA::iL(eB);
for(auto lengths=aA::kK(eB,gI).run();lengths;lengths>>=1,gI+=2){if(lengths&1)nL.push_back(gI);}
return nL;}}
namespace{using namespace tempter;
using namespace tempter::aA;
void nM(hG&nN,eO&eY){while(nN.next()){const hE nO=nN.current();
const Solver nP(nO.hF);
eY.print(nP.canEscape(nO.gI)?"YES\n":"NO\n");}}
enum nQ{nR=0,nS=1,nT=2,kWrongOutput=3};
nQ run(int fS,char**fT,eO&eY){const std::vector<fJ>fU{{"--help","",0,"show this text"},{"--version","",0,"show the version"},};
const fN fV=fR(fS,fT,fU);
if(fV.fO=="--help"||fV.fO=="--version"){eY.print(fV.fO=="--help"?gA(fU):"tempter 1.1.0\n");
return nR;}
fH nU(fV.file(0),eY);
hG nN(nU);
nM(nN,eY);
return nR;}
nQ hS(nQ nV,const std::exception&nW){std::fprintf(stderr,"tempter: %s\n",nW.what());
return nV;}}
int main(int fS,char**fT){try{eO eY;
const nQ nV=run(fS,fT,eY);
eY.flush();
return nV;}catch(const fI&nW){return hS(nT,nW);}catch(const std::exception&nW){return hS(nS,nW);}}

