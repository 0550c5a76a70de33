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
explicit gP(cV&eL){for(int c=eL.peek();c!='\n'&&c!=bW;c=eL.advance()){if(gQ()&&cG(c))break;
if(eL.exact()>=0x2000&&eL.exact()<=0x202F)gR=true;
add(c);}}
bool isRow()const{return gS>0&&gT==0&& !gU;}
long long cells()const{return gS;}
long long numbers()const{return gT;}
int firstFullWidth()const{return gV;}
std::string fault(bool gW)const{if(gX&&gY=='-')return "N is negative";
if(gX)return "expected N, found "+eN(gY);
if(gT>=3)return eN(gY)+" before a case's three numbers";
if(isRow())return "expected N, found a maze row";
if(gW&&gZ)return "expected N, found a mistyped row or a note with a dot";
return "";}
bool isTitle()const{return!hA&& !isPlainRow();}
bool isPlainRow()const{return isRow()&& !gR&& !gV;}
bool isLikeACase()const{return hB&& !gU;}
private:
bool gQ()const{return hC==0;}
void add(int c){if(gQ()&&c!=' ')gY=c;
if(cG(c))hA=true;
if(cH(c)&& !gV)gV=c;
if(cH(c))c=c==cD?'X':c-cF;
if(cG(c)){if(gQ()||(hC==1&&hD=='-'))gX=true;
if(!cG(hD))++gT;}else if(const char bT=c==cB?'.':cJ(c)){gS+=c==cB?3:1;
if(bT=='.')gZ=true;
if(bT=='S'||bT=='D')hB=true;}else if(c!=' '){gU=true;}
if(c!=' ')++hC;
hD=c;}
int gY=bW,hD=' ',gV=0;
long long hC=0,gT=0,gS=0;
bool gX=false,hA=false,gZ=false,hB=false;
bool gU=false;
bool gR=false;};}}
namespace tempter{namespace aA{constexpr long long hE=100000000000000000;
struct hF{long long bI;
dX hG;
long long gI;};
class hH{public:
explicit hH(cT&cW):hI(cW){}
bool next(){++hJ;
if(hK.read(hI,eB,hL))return true;
++hM;
return hN();}
hF current()const{return{hJ,dZ(eB),hL};}
long long generalReads()const{return hM;}
private:
enum{hO=1000};
bool hN(){if(hJ==1){hP();}else{hQ();
if(hI.peek()==bW)return false;}
const long long hR=hI.line();
const int bL=hS("N"),bM=hS("M");
hL=hT("T");
if(bL==0&&bM==0&&hL==0)return false;
if(bL==0||bM==0){hU(std::string(bL?"M":"N")+" is 0, but only 0 0 0 ends the input",hR);}
eB=bP(bL,bM);
hV();
if(eB.bN==bJ)hU("the maze has no S",hR);
if(eB.bO==bJ)hU("the maze has no D",hR);
return true;}
void hQ(){for(;;hI.advance()){hW(gP(hI),true);
if(hI.peek()!='\n')return;}}
void hP(){long long hX=0,hY=0;
int hZ=0;
for(;;hI.advance()){const gP line(hI);
if(line.firstFullWidth()&&line.numbers()>0){hX+=line.numbers();
hY=hI.line();
hZ=line.firstFullWidth();}
if(hX>=3&&(line.isLikeACase()||line.isPlainRow())){hU("expected N, found "+eN(hZ),hY);}
if(!line.isTitle())hW(line,false);
if(hI.peek()!='\n')return;}}
void hW(const gP&line,bool gW)const{const std::string fault=line.fault(gW);
if(!fault.empty())hU(fault);}
int hS(const char*eK){const long long iA=hT(eK);
if(iA>bE)hU(eK+(" is above the limit of "+str(bE)));
return static_cast<int>(iA);}
long long hT(const char*eK){int c=iB();
if(c=='-'&&cG(hI.advance()))hU(eK+std::string(" is negative"));
if(!cG(c))iC(eK,c);
long long iD=0;
for(;cG(c);c=hI.advance()){const int iE=c-'0';
iD=std::min(iD*10+iE,hE+iE%2);}
return iD;}
void hV(){bool iF=false;
for(int row=0;row<eB.bL;++row){const long long iG=hI.line();
iB();
iF=iH(row,iF&&hI.line()==iG);}
if(iF){const gP iI(hI);
if(iI.isRow())iJ(eB.bL-1,eB.bM+iI.cells());
hW(iI,true);}}
bool iH(int row,bool iK){int c=hI.peek(),cells=0;
bool iF=false;
for(;cells<hO;c=hI.advance()){if(const char bT=cJ(c)){bU({row,cells++},bT);}else if(c==cB){for(int dot=0;dot<3;++dot)bU({row,cells++},'.');}else if(c==' '&&cells<eB.bM){iF=true;}else{break;}}
if(cells==eB.bM&&(c==' '||c=='\n'||c==bW||cG(c)))return iF;
if(cells<=eB.bM&&c!='\n')iC("S, D, X or . in row "+str(row+1),c);
if(cells<eB.bM&&iK)iJ(row-1,eB.bM+cells);
iJ(row,cells);}
void bU(bF aG,char bT){if(aG.col<eB.bM&& !bR(eB,aG,bT)){hU(std::string("a second ")+bT);}}
int iB(){int c=hI.peek();
while(c==' '||c=='\n')c=hI.advance();
return c;}
[[noreturn]]void iJ(int row,long long cells)const{hU("row "+str(row+1)+" has "+(cells>=hO?"at least ":"")+
eF(cells,"cell")+", expected "+str(eB.bM));}
[[noreturn]]void iC(const std::string&what,int iL)const{hU("expected "+what+", found "+eN(iL));}
[[noreturn]]void hU(const std::string&eT)const{hU(eT,hI.line());}
[[noreturn]]void hU(const std::string&eT,long long line)const{throw std::runtime_error("line "+str(line)+" (case "+str(hJ)+"): "+eT);}
cV hI;
gC hK;
bK eB{};
long long hJ=0,hL=0,hM=0;};}}
namespace tempter{namespace aA{inline int iM(const bK&bS){const bF bN=bH(bS.bN),bO=bH(bS.bO);
return std::abs(bN.row-bO.row)+std::abs(bN.col-bO.col);}
inline bool iN(const bK&bS,long long gI){return gI>aJ(bS.bD)+1;}
inline bool iO(const bK&bS,long long gI){return gI<iM(bS);}
inline bool iP(const bK&bS,long long gI){return(gI-iM(bS))%2!=0;}
template<class aP>
class iQ{public:
iQ(aP bD,aP bO){iR[0]=bO;
do{iR[iS+1]=bC(iR[iS],bD);
++iS;}while(iR[iS]!=iR[iS-1]);}
aP nearEnough(aP cells,int gI)const{return cells&iR[std::min(gI,iS)];}
private:
int iS=0;
aP iR[bE*bE];};
template<class aP>
inline aP iT(aP bD,aP iU,aP bO){return bD&aT(bD|iU|bO).two;}
template<class aP>
inline bool iV(aP bD,aP bO){return!(bB(bO)&bD);}
template<class aP>
inline aP iW(aP bD,aP bO){aP iX=bO;
for(aP iY{};iX!=iY;){iY=iX;
iX=bC(bC(iX,bD),bD);}
return iX&bD;}
template<class aP>
inline aP iZ(aP bD,aP iU,aP bO){return iW(iT(iT(bD,iU,bO),iU,bO),bO);}
struct jA{int jB,jC;
int pairs()const{return std::min(jB,jC);}};
template<class aP>
inline jA jD(aP bD,aP jE,int gI){return{aJ(bD&jE)-(gI-1)/2,aJ(bD&~jE)-gI/2};}
inline bool jF(jA jG){return jG.pairs()<0;}}}
namespace tempter{namespace aA{enum Plug:unsigned{jH,jI,jJ,jK};
struct jL{std::uint32_t jM;
int jN;
std::uint64_t jO;};
struct jP{int jQ;
int jR;
bool jS,jT,jU,jV;};
inline int jW(std::uint32_t jM,int jQ,unsigned jX){for(int jY=1;jY>0;){jQ+=jX==jI?2: -2;
const unsigned jZ=jM>>jQ&3;
if(jZ==jI||jZ==jJ)jY+=jZ==jX?1: -1;}
return jQ;}
inline bool kA(std::uint32_t&jM,int jQ,unsigned aU,unsigned up){if(aU==jI&&up==jJ)return false;
if(aU==jJ&&up==jI)return true;
if(aU==jK&&up==jK)return jM==0;
const bool kB=aU==jK||(aU==jI&&up==jI);
const int kC=jW(jM,jQ,kB?up:aU);
jM=(jM&~(3U<<kC))|(kB?aU:up)<<kC;
return true;}
inline bool kD(jL&kE,int jR){if(kE.jN*jR<=0)kE.jO>>=1;
kE.jN-=jR;
return kE.jO!=0;}
template<class kF>
inline void kG(jL kE,jP kH,kF kI){unsigned aU=kE.jM>>kH.jQ&3,up=kE.jM>>kH.jQ>>2&3;
kE.jM&=~(15U<<kH.jQ);
if(kH.jS){if(aU&&up)return;
(aU?up:aU)=jK;}
const auto kJ=[&](unsigned aW,unsigned aV){kI(
jL{kE.jM|(aW|aV<<2)<<kH.jQ,kE.jN,kE.jO});};
if(aU&&up){if(kA(kE.jM,kH.jQ,aU,up))kI(kE);}else if(aU||up){if(kH.jU)kJ(aU|up,jH);
if(kH.jV)kJ(jH,aU|up);}else{const bool kK=kH.jT&&kE.jM==0;
if(kH.jU&&kH.jV&& !kK)kJ(jI,jJ);
if(kD(kE,kH.jR))kI(kE);}}}}
namespace tempter{namespace aA{class kL{public:
kL(const bK&bS,int gI):eB(bS){eB.bD=iZ(bS.bD,aF(bS.bN),aF(bS.bO));
const jA jG=jD(eB.bD,aH(bS.bO),gI);
if(jF(jG))return;
kM.reserve(256);
dG.reserve(256);
kM.push_back({0,jG.jB-jG.jC,std::uint64_t{1}<<jG.pairs()});}
std::uint64_t run(){for(int row=0;row<eB.bL;++row)crossRow(row);
return lengths();}
void crossRow(int row){for(int col=0;col<eB.bM;++col){if(isOpen({row,col}))kN(siteAt({row,col}));}
for(jL&kE:kM)kE=kO(kE);}
std::uint64_t lengths()const{return kM.empty()?0:kM[0].jO;}
const std::vector<jL>&states()const{return kM;}
long statesVisited()const{return kP;}
bool isOpen(bF aG)const{const int bI=aN(aG);
return bI==eB.bN||bI==eB.bO||bool(eB.bD&aF(bI));}
jP siteAt(bF aG)const{const int bI=aN(aG);
return{2*aG.col,aF(bI)&aH(eB.bO)?1: -1,bI==eB.bN||bI==eB.bO,bI>std::max(eB.bN,eB.bO),isOpen({aG.row+1,aG.col}),isOpen({aG.row,aG.col+1})};}
static jL kO(jL kE){kE.jM<<=2;
return kE;}
private:
void kN(const jP kH){std::size_t kQ=16;
while(kQ<8*kM.size())kQ*=2;
kR.assign(kQ,0);
dG.clear();
for(const jL&kE:kM){kG(kE,kH,[this](jL kS){add(kS);});}
kP+=static_cast<long>(kM.size());
kM.swap(dG);}
void add(jL kE){for(std::size_t kT=kE.jM*0x9E3779B1U>>13;;++kT){std::uint16_t&kU=kR[kT&(kR.size()-1)];
if(kU==0){dG.push_back(kE);
kU=static_cast<std::uint16_t>(dG.size());
return;}
if(dG[kU-1U].jM==kE.jM){dG[kU-1U].jO|=kE.jO;
return;}}}
bK eB;
std::vector<jL>kM,dG;
std::vector<std::uint16_t>kR;
long kP=0;};}}
namespace tempter{namespace aA{struct kV{aD aW,aV;};
inline bool kW(const kL&kX,int row,jL kE,jL kY,kV&kZ){kV lA=kZ;
for(bF aG{row,0};aG.col<bE;++aG.col){if(!kX.isOpen(aG))continue;
const jP kH=kX.siteAt(aG);
const bool lB=(kY.jM>>kH.jQ>>2&3)!=jH;
bool lC=false;
kG(kE,kH,[&](jL next){if(((next.jM>>kH.jQ&3)!=jH)!=lB)return;
kE=next;
lC=true;});
if(!lC)return false;
if(lB)lA.aW=lA.aW|aF(aN(aG));
if(kE.jM>>kH.jQ>>2&3)lA.aV=lA.aV|aF(aN(aG));}
kE=kL::kO(kE);
if(kE.jM!=kY.jM|| !(kE.jO&kY.jO))return false;
kZ=lA;
return true;}
inline jL lD(const kL&kX,int row,const std::vector<jL>&lE,jL kY,kV&kZ){auto kE=lE.begin();
while(!kW(kX,row,*kE,kY,kZ))++kE;
jL lF{kE->jM,kE->jN,1};
while(!kW(kX,row,lF,kY,kZ))lF.jO<<=1;
return lF;}
inline bG lG(kV kZ,int bN,int bO){bG route{bH(bN)};
aD lH=aF(bN);
for(aD iU=lH;iU!=aF(bO);lH=lH|iU){const aD lI=(iU&kZ.aW)<<aB|(iU>>aB&kZ.aW)|
(iU&kZ.aV)<<1|(iU>>1&kZ.aV);
iU=lI&~lH;
route.push_back(bH(aN(iU)));}
return route;}
inline bG lJ(kL&kX,const bK&bS){std::vector<std::vector<jL>>lK;
for(int row=0;row<bS.bL;++row){lK.push_back(kX.states());
kX.crossRow(row);}
if(!(kX.lengths()&1))return{};
kV kZ{};
jL kY{0,0,1};
for(int row=bS.bL-1;row>=0;--row){kY=lD(kX,row,lK.back(),kY,kZ);
lK.pop_back();}
return lG(kZ,bS.bN,bS.bO);}}}
namespace tempter{namespace aA{enum class lL{kNo,lM,lN};
template<class aP>
class lO{public:
lO(const bK&bS,int lP)
:lQ(aF(bS.bN)),lR(aF(bS.bO)),lS(aH(bS.bO)),lT(bS.bD),lU(lT,lR),lV(lP){}
lL run(int gI){return lW(lQ,lT,gI,true);}
int nodes()const{return lX;}
bG route(int gI)const{bG cells;
for(;gI>0;--gI)cells.push_back(bH(aN(lY[gI])));
cells.push_back(bH(aN(lR)));
return cells;}
private:
lL lW(aP iU,aP bD,int gI,bool lZ){lY[gI]=iU;
if(gI==1)return bB(iU)&lR?lL::lM:lL::kNo;
if(lX==lV)return lL::lN;
++lX;
if(lZ){bD=iZ(bD,iU,lR);
if(jF(jD(bD,lS,gI)))return lL::kNo;}
const aQ<aP>mA=aT(bD|iU|lR);
bD=iT(bD,iU,lR);
if(iV(bD,lR))return lL::kNo;
bool mB=false;
aP mC=lU.nearEnough(bB(iU)&bD,gI-1);
while(mC){const aP next=mD(mC,bD,mA);
const lL mE=lW(next,bD&~next,gI-1,mB);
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
const iQ<aP>lU;
const int lV;
int lX=0;
aP lY[bE*bE+1];};}}
namespace tempter{namespace aA{struct mH{int mI;
bool mJ;};
inline mH mK(int mL){const int mI[]={0,2,1,3};
return{mI[mL/2%4],mL%2==1};}
inline bF mM(bF aG,const bK&bS,int mI){const int mN=bS.bL-1-aG.row,mO=bS.bM-1-aG.col;
if(mI==1)return{aG.col,mN};
if(mI==2)return{mN,mO};
if(mI==3)return{mO,aG.row};
return aG;}
inline int mM(int aG,const bK&bS,int mI){return aN(mM(bH(aG),bS,mI));}
inline bK mP(mH mQ,const bK&bS){bK mR=bS;
if(mQ.mI!=0){if(mQ.mI%2==1)std::swap(mR.bL,mR.bM);
mR.bN=mM(bS.bN,bS,mQ.mI);
mR.bO=mM(bS.bO,bS,mQ.mI);
mR.bD=aD{0,0};
for(aD iI=bS.bD;iI;iI=iI&~aO(iI)){mR.bD=mR.bD|aF(mM(aN(aO(iI)),bS,mQ.mI));}}
if(mQ.mJ)std::swap(mR.bN,mR.bO);
return mR;}
inline void mS(mH mQ,const bK&mR,bG&route){for(bF&aG:route)aG=mM(aG,mR,(4-mQ.mI)%4);
if(mQ.mJ)std::reverse(route.begin(),route.end());}
inline mH mT(const bK&bS){const auto mU=[&](int mV){const int mW=std::min(mM(bS.bN,bS,mV),mM(bS.bO,bS,mV));
return std::make_pair(mV%2==1?bS.bL:bS.bM,-mW);};
int mX=0;
for(int mV=1;mV<4;++mV){if(mU(mV)<mU(mX))mX=mV;}
return{mX,false};}}}
namespace tempter{class Solver{public:
explicit Solver(const dX&hG):eB(hG.eB){}
bool canEscape(long long gI)const;
std::vector<bF>route(long long gI)const;
std::vector<int>mY()const;
private:
aA::bK eB;};
namespace aA{inline bool mZ(const bK&bS,long long gI){if(gI<0)throw std::invalid_argument("T must not be negative");
return iN(bS,gI)||iO(bS,gI)||
iP(bS,gI);}
struct nA{int nB,nC;};
inline nA nD(const bK&bS){return bS.bL*bS.bM<=36?nA{2,72}:nA{8,256};}
struct nE{long nF=0,nG=0,states=0;
long total()const{return nF+nG+states;}};
template<class aP>
lL nH(const bK&bS,int gI,int lP,long&nodes,bG*route){lO<aP>dfs(bS,lP);
const lL mE=dfs.run(gI);
nodes+=dfs.nodes();
if(route&&mE==lL::lM)*route=dfs.route(gI);
return mE;}
inline bool kX(const bK&bS,int gI,long&states,bG*route){kL nI(bS,gI);
if(route){*route=lJ(nI,bS);}else{nI.run();}
states+=nI.statesVisited();
return(nI.lengths()&1)!=0;}
inline bool nJ(bK bS,int gI,nA nK,nE&nL,bG*route=nullptr){for(int mL=0;mL<nK.nB;++mL){const mH mQ=mK(mL);
const bK mR=mP(mQ,bS);
const lL mE=
bV(mR)?nH<aC>(mR,gI,nK.nC,nL.nF,route)
:nH<aD>(mR,gI,nK.nC,nL.nG,route);
if(route)mS(mQ,mR,*route);
if(mE!=lL::lN)return mE==lL::lM;}
const mH mQ=mT(bS);
const bK mR=mP(mQ,bS);
const bool iL=kX(mR,gI,nL.states,route);
if(route)mS(mQ,mR,*route);
return iL;}}
inline bool Solver::canEscape(long long gI)const{if(aA::mZ(eB,gI))return false;
aA::nE nL;
return aA::nJ(eB,static_cast<int>(gI),aA::nD(eB),nL);}
inline std::vector<bF>Solver::route(long long gI)const{if(aA::mZ(eB,gI))return{};
aA::nE nL;
std::vector<bF>cells;
aA::nJ(eB,static_cast<int>(gI),aA::nD(eB),nL,&cells);
return cells;}
inline std::vector<int>Solver::mY()const{std::vector<int>nM;
int gI=aA::iM(eB);
for(auto lengths=aA::kL(eB,gI).run();lengths;lengths>>=1,gI+=2){if(lengths&1)nM.push_back(gI);}
return nM;}}
namespace{using namespace tempter;
using namespace tempter::aA;
void nN(hH&nO,eO&eY){while(nO.next()){const hF nP=nO.current();
const Solver nQ(nP.hG);
eY.print(nQ.canEscape(nP.gI)?"YES\n":"NO\n");}}
enum nR{nS=0,nT=1,nU=2,kWrongOutput=3};
nR run(int fS,char**fT,eO&eY){const std::vector<fJ>fU{{"--help","",0,"show this text"},{"--version","",0,"show the version"},};
const fN fV=fR(fS,fT,fU);
if(fV.fO=="--help"||fV.fO=="--version"){eY.print(fV.fO=="--help"?gA(fU):"tempter 1.1.0\n");
return nS;}
fH nV(fV.file(0),eY);
hH nO(nV);
nN(nO,eY);
return nS;}
nR hU(nR nW,const std::exception&nX){std::fprintf(stderr,"tempter: %s\n",nX.what());
return nW;}}
int main(int fS,char**fT){try{eO eY;
const nR nW=run(fS,fT,eY);
eY.flush();
return nW;}catch(const fI&nX){return hU(nU,nX);}catch(const std::exception&nX){return hU(nT,nX);}}

