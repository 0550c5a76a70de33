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
if(cI(c))return ' ';
if(c=='\n'||c=='\r')return '\n';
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
void skipBuffered(const char*to,int dJ){dG=static_cast<std::size_t>(to-dH.data());
dE+=dJ;}
private:
enum{dK=1<<16,dL=32};
cK dC(){if(dA)return dM();
const int cP=cZ(0);
if(cP<0x80)return{cP,1};
const cK dN=cN([this](std::size_t dO){return cZ(dO);});
return dN.cL<bX?dN:dP(cP);}
cK dP(int cP){if(cP==0xA0)return{bZ,1};
if(cP<0xA1||cZ(1)<0xA1)return{bX+cP,1};
if(cP==0xA3)return{cF+cZ(1)-0x80,2};
const int dQ=cP<<8|cZ(1);
if(dQ==0xA1A1)return{cA,2};
if(dQ==0xA1A3)return{cD,2};
return{dQ==0xA1AD?cB:bX+cP,2};}
cK dM(){if(cZ(1)==bW)return{cZ(0),1};
const int cP=dR(0);
const bool dS=(cP&0xFC00)==0xD800&&(dR(2)&0xFC00)==0xDC00;
if(!dS)return{cP,2};
return{0x10000+((cP&0x3FF)<<10|(dR(2)&0x3FF)),4};}
int dR(std::size_t dO){const int cP=cZ(dO),dT=cZ(dO+1);
if(dT==bW)return bW;
return cY?cP<<8|dT:dT<<8|cP;}
int cZ(std::size_t dO){while(dG+dO>=dI){if(!dU())return bW;}
return dH[dG+dO]&0xFF;}
bool dU(){if(dV)return false;
dI-=dG;
if(dI>0)std::memmove(dH.data(),&dH[dG],dI);
dG=0;
const std::size_t size=cX.read(&dH[dI],dK);
dI+=size;
dH[dI]=0;
dV=size==0;
return!dV;}
cT&cX;
std::vector<char>dH=std::vector<char>(dK+dL);
std::size_t dG=0,dI=0;
cK dB{0,0};
long long dE=0,dD=1;
bool dA=false,cY=false,dF=false,dV=false;};}}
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
explicit dW(const aA::bK&bS):eA(bS){}
aA::bK eA;};
namespace aA{inline std::string str(long long bI){return(bI>=10?str(bI/10):"")+static_cast<char>('0'+bI%10);}
[[noreturn]]inline void eB(bF aG,const std::string&fault){throw std::invalid_argument("row "+str(aG.row+1)+", column "+str(aG.col+1)+": "+
fault);}
inline bK dX(const std::vector<std::string>&bL){bK bS=bP(0,0);
for(const std::string&row:bL){bF aG{bS.bL++,0};
for(const char bT:row){if(aG.row==bE||aG.col==bE){eB(aG,"a maze has at most "+str(bE)+" rows and columns");}
if(aG.row>0&&aG.col==bS.bM)eB(aG,"the row is longer than row 1");
if(!bQ(bT))eB(aG,"expected S, D, X or .");
if(!bR(bS,aG,bT))eB(aG,std::string("a second ")+bT);
++aG.col;}
if(aG.col<bS.bM)eB(aG,"the row is shorter than row 1");
bS.bM=aG.col;}
if(bS.bN==bJ)throw std::invalid_argument("the maze has no S");
if(bS.bO==bJ)throw std::invalid_argument("the maze has no D");
return bS;}
inline dW dY(const bK&dZ){return dW(dZ);}}}
namespace tempter{namespace aA{inline std::string hex(int bI,int eC){const bool eD=bI>=16||eC>1;
return(eD?hex(bI/16,eC-1):"")+"0123456789ABCDEF"[bI%16];}
inline std::string eE(long long bI,const std::string&eF){return str(bI)+' '+eF+(bI==1?"":"s");}
inline bool eG(int c){return c>=0x80&&c<bX;}
inline std::string eH(int c){if(c>=' '&&c<='~')return{static_cast<char>(c)};
return eG(c)?"<U+"+hex(c,4)+'>':"\\x"+hex(c&0xFF,2);}
inline std::string eI(const std::string&eJ){std::string eK;
for(std::size_t at=0;at<eJ.size();){const cK next=cN([&](std::size_t dO){return eJ[at+dO]&0xFF;});
const bool eL=eG(next.cL)&&next.cL>bZ;
eK+=eL?eJ.substr(at,next.size):eH(next.cL);
at+=next.size;}
return "'"+eK+"'";}
inline std::string eM(int c){if(c==bW)return "the end of the input";
if(cG(c))return "a number";
if(cH(c))return "a full-width character (U+"+hex(c,4)+')';
return eG(c)?"U+"+hex(c,4):"'"+eH(c)+"'";}}}
namespace tempter{namespace aA{class eN{public:
eN(){std::setvbuf(stdout,nullptr,_IONBF,0);}
eN(const eN&)=delete;
eN&operator=(const eN&)=delete;
~eN(){eO();}
void print(const char*eK){print(eK,std::strlen(eK));}
void print(const std::string&eK){print(eK.data(),eK.size());}
void flush(){if(!eO())throw std::runtime_error("cannot write the output");}
private:
void print(const char*eK,std::size_t size){while(size>sizeof dH-eP){const std::size_t eQ=sizeof dH-eP;
eR(eK,eQ);
flush();
eK+=eQ;
size-=eQ;}
eR(eK,size);}
void eR(const char*eK,std::size_t size){std::memcpy(dH+eP,eK,size);
eP+=size;}
bool eO(){const std::size_t size=eP;
eP=0;
return size==0||std::fwrite(dH,1,size,stdout)==size;}
char dH[8192];
std::size_t eP=0;};}}
namespace tempter{namespace aA{[[noreturn]]inline void eS(const std::string&eT){const std::string eU=std::strerror(errno);
throw std::runtime_error("cannot open "+eI(eT)+": "+eU);}
[[noreturn]]inline void eV(const std::string&eT){throw std::runtime_error("cannot read "+(eT=="-"?"standard input":eI(eT)));}
class eW:public cT{public:
eW(const std::string&eT,eN&eX):eY(eT),eZ(eX){if(eT=="-"){std::ios::sync_with_stdio(false);}else{fA.open(eT,std::ios::binary);
if(!fA)eS(eT);}}
std::size_t read(char*to,std::size_t cU)override{std::istream&in=fA.is_open()?fA:std::cin;
eZ.flush();
const bool eD=in.peek()!=EOF;
if(in.bad())eV(eY);
if(!eD)return 0;
return static_cast<std::size_t>(in.readsome(to,static_cast<std::streamsize>(cU)));}
private:
const std::string eY;
eN&eZ;
std::ifstream fA;};
class fB:public cT{public:
fB(const std::string&eT,eN&eX)
:eY(eT),eZ(eX),fA(eT=="-"?stdin:std::fopen(eT.c_str(),"rb")){if(!fA)eS(eT);
const long bN=std::ftell(fA);
if(bN>=0&&std::fseek(fA,0,SEEK_END)==0){fC=static_cast<std::size_t>(std::max(std::ftell(fA)-bN,0L));
if(std::fseek(fA,bN,SEEK_SET)!=0)eV(eT);}}
~fB()override{if(fA!=stdin)std::fclose(fA);}
std::size_t read(char*to,std::size_t cU)override{eZ.flush();
const std::size_t size=fC>0?fD(to,cU):fE(to,cU);
if(size==0&&std::ferror(fA))eV(eY);
return size;}
private:
std::size_t fD(char*to,std::size_t cU){const std::size_t size=std::fread(to,1,std::min(cU,fC),fA);
fC-=size;
return size;}
std::size_t fE(char*to,std::size_t cU){std::size_t size=0;
for(int cZ='.';size<cU&&bQ(cZ)&&(cZ=std::getc(fA))!=EOF;){to[size++]=static_cast<char>(cZ);}
return size;}
const std::string eY;
eN&eZ;
std::FILE*const fA;
std::size_t fC=0;};
#ifdef __GLIBCXX__
using fF=eW;
#else
using fF=fB;
#endif
}}
namespace tempter{namespace aA{struct fG:std::runtime_error{explicit fG(const std::string&eU):std::runtime_error(eU+"; try --help"){}};
struct fH{const char*eJ;
const char*fI;
std::size_t fJ;
const char*fK;};
struct fL{std::string fM;
std::vector<std::string>fN;
std::string file(std::size_t fO)const{return fO<fN.size()?fN[fO]:"-";}};
inline fL fP(int fQ,char**fR,const std::vector<fH>&fS){fL fT;
std::size_t fJ=1;
for(int i=1;i<fQ;++i){const std::string fU=fR[i];
const auto fM=std::find_if(fS.begin(),fS.end(),[&](const fH&fV){return fU==fV.eJ;});
const bool fW=fM!=fS.end(),fX=fU=="-"||fU[0]!='-';
if(fW&&fM->fJ==0)return{fU,{}};
if(fW&&(fT.fM.empty()||fT.fM==fU)){fT.fM=fU;
fJ=fM->fJ;}else if(fX&&fT.fN.size()<fJ){fT.fN.push_back(fU);}else{throw fG("unexpected argument "+eI(fU));}}
return fT;}
inline std::string fY(const std::vector<fH>&fS){std::string eK=
"Usage: tempter [OPTION] [FILE]\n"
"Reads cases (N M T, then N rows of S D X .) from FILE or standard input until 0 0 0.\n"
"Prints YES if S leads to D in exactly T steps with no cell entered twice, else NO.\n\n";
for(const fH&fM:fS){std::string fZ=std::string("  ")+fM.eJ+' '+fM.fI;
fZ.resize(37,' ');
eK+=fZ+fM.fK+'\n';}
return eK;}}}
namespace tempter{namespace aA{class gA{public:
gA(){std::fill_n(gB,256,1U<<gC);
gB[int{'X'}]=0;
gB[int{'.'}]=1U<<gD;
gB[int{'S'}]=1U<<gE;
gB[int{'D'}]=1U<<gF;}
bool read(cV&eK,bK&bS,long long&gG)const{const char*at=eK.buffered();
int dJ=0;
while(gH(at))++dJ;
if(!gI(at)|| !gI(at+2)|| !cG(at[4]))return false;
const int bL=at[0]-'0',bM=at[2]-'0';
gG=cG(at[5])?(at[4]-'0')*10+(at[5]-'0'):at[4]-'0';
at+=cG(at[5])?6:5;
const aC gJ=(1U<<bM)-1;
aC bD=0,bN=0,bO=0;
for(int row=0;row<bL;++row){if(!gH(at))return false;
const aC gK=gL(at);
if(gK>>gC&gJ)return false;
bD|=(gK>>gD&gJ)<<row*aB;
bN|=(gK>>gE&gJ)<<row*aB;
bO|=(gK>>gF&gJ)<<row*aB;
at+=bM;}
if((*at!='\n'&& *at!='\r')|| !gM(bN)|| !gM(bO))return false;
bS={bL,bM,aN(bN),aN(bO),{bD,0}};
eK.skipBuffered(at,dJ+bL);
return true;}
private:
enum Lane{gD=0,gE=8,gF=16,gC=24};
std::uint32_t gL(const char*row)const{std::uint32_t gK=0;
for(int col=0;col<6;++col)gK|=gB[row[col]&0xFF]<<col;
return gK;}
static bool gH(const char*&at){if(at[0]=='\r'&&at[1]=='\n')++at;
if(*at!='\n')return false;
++at;
return true;}
static bool gI(const char*at){return at[0]>='1'&&at[0]<='6'&&at[1]==' ';}
static bool gM(aC cells){return cells&&cells==aO(cells);}
std::uint32_t gB[256];};}}
namespace tempter{namespace aA{class gN{public:
explicit gN(cV&eK){for(int c=eK.peek();c!='\n'&&c!=bW;c=eK.advance()){if(isBlank()&&cG(c))break;
if(eK.exact()>=0x2000&&eK.exact()<=0x202F)gO=true;
add(c);}}
bool isBlank()const{return gP==bW;}
bool isRow()const{return gQ>0&&gR==0&& !gS;}
long long cells()const{return gQ;}
long long numbers()const{return gR;}
int firstFullWidth()const{return gT;}
std::string fault(bool gU)const{if(gV&&gP=='-')return "N is negative";
if(gV)return "expected N, found "+eM(gP);
if(gR>=3)return eM(gP)+" before a case's three numbers";
if(isRow())return "expected N, found a maze row";
if(gU&&gW)return "expected N, found a mistyped row or a note with a dot";
return "";}
bool isTitle()const{return!gX&&(!isRow()||gO||gT);}
bool isLikeACase()const{return gY&& !gS;}
private:
void add(int c){if(isBlank()&&c!=' ')gP=c;
if(cG(c))gX=true;
if(cH(c)&& !gT)gT=c;
if(cH(c))c=c==cD?'X':c-cF;
if(cG(c)){if(gZ==0||(gZ==1&&hA=='-'))gV=true;
if(!cG(hA))++gR;}else if(const char bT=c==cB?'.':cJ(c)){gQ+=c==cB?3:1;
if(bT=='.')gW=true;
if(bT=='S'||bT=='D')gY=true;}else if(c!=' '){gS=true;}
if(c!=' ')++gZ;
hA=c;}
int gP=bW,hA=' ',gT=0;
long long gZ=0,gR=0,gQ=0;
bool gV=false,gX=false,gW=false,gY=false;
bool gS=false;
bool gO=false;};}}
namespace tempter{namespace aA{constexpr long long hB=100000000000000000;
struct hC{long long bI;
dW hD;
long long gG;};
class hE{public:
explicit hE(cT&cW):hF(cW){}
bool next(){++hG;
if(hH.read(hF,eA,hI))return true;
++hJ;
return hK();}
hC current()const{return{hG,dY(eA),hI};}
long long generalReads()const{return hJ;}
private:
enum{hL=1000};
bool hK(){hM();
if(hF.peek()==bW&&hG>1)return false;
const long long hN=hF.line();
const int bL=hO("N"),bM=hO("M");
hI=hP("T");
if(bL==0&&bM==0&&hI==0)return false;
if(bL==0||bM==0){hQ(std::string(bL?"M":"N")+" is 0, but only 0 0 0 ends the input",hN);}
eA=bP(bL,bM);
hR();
if(eA.bN==bJ)hQ("the maze has no S",hN);
if(eA.bO==bJ)hQ("the maze has no D",hN);
return true;}
void hM(){long long hS=0,hT=0;
int hU=0;
for(;;hF.advance()){const gN line(hF);
if(hG==1&&line.firstFullWidth()&&line.numbers()>0){hS+=line.numbers();
hT=hF.line();
hU=line.firstFullWidth();}
const bool hV=hG==1&&line.isTitle();
if(hS>=3&&(line.isLikeACase()||(line.isRow()&& !hV))){hQ("expected N, found "+eM(hU),hT);}
if(!hV&& !line.isBlank())hW(line,hG>1);
if(hF.peek()!='\n')return;}}
void hW(const gN&line,bool gU)const{const std::string fault=line.fault(gU);
if(!fault.empty())hQ(fault);}
int hO(const char*eJ){const long long hX=hP(eJ);
if(hX>bE)hQ(eJ+(" is above the limit of "+str(bE)));
return static_cast<int>(hX);}
long long hP(const char*eJ){int c=hY();
if(c=='-'&&cG(hF.advance()))hQ(eJ+std::string(" is negative"));
if(!cG(c))hZ(eJ,c);
long long iA=0;
for(;cG(c);c=hF.advance()){const int iB=c-'0';
iA=
std::min(iA*10+iB,hB+iB%2);}
return iA;}
void hR(){bool iC=false;
for(int row=0;row<eA.bL;++row){const long long iD=hF.line();
hY();
iC=iE(row,iC&&hF.line()==iD);}
if(iC){const gN iF(hF);
if(iF.isRow())iG(eA.bL-1,eA.bM+iF.cells());
hW(iF,true);}}
bool iE(int row,bool iH){int c=hF.peek(),cells=0;
bool iC=false;
for(;cells<hL;c=hF.advance()){if(const char bT=cJ(c)){bU({row,cells++},bT);}else if(c==cB){for(int dot=0;dot<3;++dot)bU({row,cells++},'.');}else if(c==' '&&cells<eA.bM){iC=true;}else{break;}}
if(cells==eA.bM&&(c==' '||c=='\n'||c==bW||cG(c)))return iC;
if(cells<=eA.bM&&c!='\n')hZ("S, D, X or . in row "+str(row+1),c);
if(cells<eA.bM&&iH)iG(row-1,eA.bM+cells);
iG(row,cells);}
void bU(bF aG,char bT){if(aG.col<eA.bM&& !bR(eA,aG,bT)){hQ(std::string("a second ")+bT);}}
int hY(){int c=hF.peek();
while(c==' '||c=='\n')c=hF.advance();
return c;}
[[noreturn]]void iG(int row,long long cells)const{hQ("row "+str(row+1)+" has "+(cells>=hL?"at least ":"")+
eE(cells,"cell")+", expected "+str(eA.bM));}
[[noreturn]]void hZ(const std::string&what,int iI)const{hQ("expected "+what+", found "+eM(iI));}
[[noreturn]]void hQ(const std::string&eU)const{hQ(eU,hF.line());}
[[noreturn]]void hQ(const std::string&eU,long long line)const{throw std::runtime_error("line "+str(line)+" (case "+str(hG)+"): "+eU);}
cV hF;
gA hH;
bK eA{};
long long hG=0,hI=0,hJ=0;};}}
namespace tempter{namespace aA{inline int iJ(const bK&bS){const bF bN=bH(bS.bN),bO=bH(bS.bO);
return std::abs(bN.row-bO.row)+std::abs(bN.col-bO.col);}
inline bool iK(const bK&bS,long long gG){return gG>aJ(bS.bD)+1;}
inline bool iL(const bK&bS,long long gG){return gG<iJ(bS);}
inline bool iM(const bK&bS,long long gG){return(gG-iJ(bS))%2!=0;}
template<class aP>
class iN{public:
iN(aP bD,aP bO){iO[0]=bO;
do{iO[iP+1]=bC(iO[iP],bD);
++iP;}while(iO[iP]!=iO[iP-1]);}
aP nearEnough(aP cells,int gG)const{return cells&iO[std::min(gG,iP)];}
private:
int iP=0;
aP iO[bE*bE];};
template<class aP>
inline aP iQ(aP bD,aP iR,aP bO){return bD&aT(bD|iR|bO).two;}
template<class aP>
inline bool iS(aP bD,aP bO){return!(bB(bO)&bD);}
template<class aP>
inline aP iT(aP bD,aP bO){aP iU=bO;
for(aP iV{};iU!=iV;){iV=iU;
iU=bC(bC(iU,bD),bD);}
return iU&bD;}
template<class aP>
inline aP iW(aP bD,aP iR,aP bO){return iT(iQ(iQ(bD,iR,bO),iR,bO),bO);}
struct iX{int iY,iZ;
int pairs()const{return std::min(iY,iZ);}};
template<class aP>
inline iX jA(aP bD,aP jB,int gG){return{aJ(bD&jB)-(gG-1)/2,aJ(bD&~jB)-gG/2};}
inline bool jC(iX jD){return jD.pairs()<0;}}}
namespace tempter{namespace aA{enum Plug:unsigned{jE,jF,jG,jH};
struct jI{std::uint32_t jJ;
int jK;
std::uint64_t jL;};
struct jM{int jN;
int jO;
bool jP,jQ,jR,jS;};
inline int jT(std::uint32_t jJ,int jN,unsigned jU){for(int jV=1;jV>0;){jN+=jU==jF?2: -2;
const unsigned jW=jJ>>jN&3;
if(jW==jF||jW==jG)jV+=jW==jU?1: -1;}
return jN;}
inline bool jX(std::uint32_t&jJ,int jN,unsigned aU,unsigned up){if(aU==jF&&up==jG)return false;
if(aU==jG&&up==jF)return true;
if(aU==jH&&up==jH)return jJ==0;
const bool jY=aU==jH||(aU==jF&&up==jF);
const int jZ=jT(jJ,jN,jY?up:aU);
jJ=(jJ&~(3U<<jZ))|(jY?aU:up)<<jZ;
return true;}
inline bool kA(jI&kB,int jO){if(kB.jK*jO<=0)kB.jL>>=1;
kB.jK-=jO;
return kB.jL!=0;}
template<class kC>
inline void kD(jI kB,jM kE,kC kF){unsigned aU=kB.jJ>>kE.jN&3,up=kB.jJ>>kE.jN>>2&3;
kB.jJ&=~(15U<<kE.jN);
if(kE.jP){if(aU&&up)return;
(aU?up:aU)=jH;}
const auto kG=[&](unsigned aW,unsigned aV){kF(
jI{kB.jJ|(aW|aV<<2)<<kE.jN,kB.jK,kB.jL});};
if(aU&&up){if(jX(kB.jJ,kE.jN,aU,up))kF(kB);}else if(aU||up){if(kE.jR)kG(aU|up,jE);
if(kE.jS)kG(jE,aU|up);}else{const bool kH=kE.jQ&&kB.jJ==0;
if(kE.jR&&kE.jS&& !kH)kG(jF,jG);
if(kA(kB,kE.jO))kF(kB);}}}}
namespace tempter{namespace aA{class kI{public:
kI(const bK&bS,int gG):eA(bS){eA.bD=iW(bS.bD,aF(bS.bN),aF(bS.bO));
const iX jD=jA(eA.bD,aH(bS.bO),gG);
if(jC(jD))return;
kJ.reserve(256);
dG.reserve(256);
kJ.push_back({0,jD.iY-jD.iZ,std::uint64_t{1}<<jD.pairs()});}
std::uint64_t run(){for(int row=0;row<eA.bL;++row)crossRow(row);
return lengths();}
void crossRow(int row){for(int col=0;col<eA.bM;++col){if(isOpen({row,col}))kK(siteAt({row,col}));}
for(jI&kB:kJ)kB=kL(kB);}
std::uint64_t lengths()const{return kJ.empty()?0:kJ[0].jL;}
const std::vector<jI>&states()const{return kJ;}
long statesVisited()const{return kM;}
bool isOpen(bF aG)const{const int bI=aN(aG);
return bI==eA.bN||bI==eA.bO||bool(eA.bD&aF(bI));}
jM siteAt(bF aG)const{const int bI=aN(aG);
return{2*aG.col,aF(bI)&aH(eA.bO)?1: -1,bI==eA.bN||bI==eA.bO,bI>std::max(eA.bN,eA.bO),isOpen({aG.row+1,aG.col}),isOpen({aG.row,aG.col+1})};}
static jI kL(jI kB){kB.jJ<<=2;
return kB;}
private:
void kK(const jM kE){std::size_t kN=16;
while(kN<8*kJ.size())kN*=2;
kO.assign(kN,0);
dG.clear();
for(const jI&kB:kJ){kD(kB,kE,[this](jI kP){add(kP);});}
kM+=static_cast<long>(kJ.size());
kJ.swap(dG);}
void add(jI kB){for(std::size_t kQ=kB.jJ*0x9E3779B1U>>13;;++kQ){std::uint16_t&kR=kO[kQ&(kO.size()-1)];
if(kR==0){dG.push_back(kB);
kR=static_cast<std::uint16_t>(dG.size());
return;}
if(dG[kR-1U].jJ==kB.jJ){dG[kR-1U].jL|=kB.jL;
return;}}}
bK eA;
std::vector<jI>kJ,dG;
std::vector<std::uint16_t>kO;
long kM=0;};}}
namespace tempter{namespace aA{struct kS{aD aW,aV;};
inline bool kT(const kI&kU,int row,jI kB,jI kV,kS&kW){kS kX=kW;
for(bF aG{row,0};aG.col<bE;++aG.col){if(!kU.isOpen(aG))continue;
const jM kE=kU.siteAt(aG);
const bool kY=(kV.jJ>>kE.jN>>2&3)!=jE;
bool kZ=false;
kD(kB,kE,[&](jI next){if(((next.jJ>>kE.jN&3)!=jE)!=kY)return;
kB=next;
kZ=true;});
if(!kZ)return false;
if(kY)kX.aW=kX.aW|aF(aN(aG));
if(kB.jJ>>kE.jN>>2&3)kX.aV=kX.aV|aF(aN(aG));}
kB=kI::kL(kB);
if(kB.jJ!=kV.jJ|| !(kB.jL&kV.jL))return false;
kW=kX;
return true;}
inline jI lA(const kI&kU,int row,const std::vector<jI>&lB,jI kV,kS&kW){auto kB=lB.begin();
while(!kT(kU,row,*kB,kV,kW))++kB;
jI lC{kB->jJ,kB->jK,1};
while(!kT(kU,row,lC,kV,kW))lC.jL<<=1;
return lC;}
inline bG lD(kS kW,int bN,int bO){bG route{bH(bN)};
aD lE=aF(bN);
for(aD iR=lE;iR!=aF(bO);lE=lE|iR){const aD lF=(iR&kW.aW)<<aB|(iR>>aB&kW.aW)|
(iR&kW.aV)<<1|(iR>>1&kW.aV);
iR=lF&~lE;
route.push_back(bH(aN(iR)));}
return route;}
inline bG lG(kI&kU,const bK&bS){std::vector<std::vector<jI>>lH;
for(int row=0;row<bS.bL;++row){lH.push_back(kU.states());
kU.crossRow(row);}
if(!(kU.lengths()&1))return{};
kS kW{};
jI kV{0,0,1};
for(int row=bS.bL-1;row>=0;--row){kV=lA(kU,row,lH.back(),kV,kW);
lH.pop_back();}
return lD(kW,bS.bN,bS.bO);}}}
namespace tempter{namespace aA{enum class lI{kNo,lJ,lK};
template<class aP>
class lL{public:
lL(const bK&bS,int lM)
:lN(aF(bS.bN)),lO(aF(bS.bO)),lP(aH(bS.bO)),lQ(bS.bD),lR(lQ,lO),lS(lM){}
lI run(int gG){return lT(lN,lQ,gG,true);}
int nodes()const{return lU;}
bG route(int gG)const{bG cells;
for(;gG>0;--gG)cells.push_back(bH(aN(lV[gG])));
cells.push_back(bH(aN(lO)));
return cells;}
private:
lI lT(aP iR,aP bD,int gG,bool lW){lV[gG]=iR;
if(gG==1)return bB(iR)&lO?lI::lJ:lI::kNo;
if(lU==lS)return lI::lK;
++lU;
if(lW){bD=iW(bD,iR,lO);
if(jC(jA(bD,lP,gG)))return lI::kNo;}
const aQ<aP>lX=aT(bD|iR|lO);
bD=iQ(bD,iR,lO);
if(iS(bD,lO))return lI::kNo;
bool lY=false;
aP lZ=lR.nearEnough(bB(iR)&bD,gG-1);
while(lZ){const aP next=mA(lZ,bD,lX);
const lI mB=lT(next,bD&~next,gG-1,lY);
if(mB!=lI::kNo)return mB;
lY=true;
lZ=lZ&~next;}
return lI::kNo;}
static aP mA(aP lZ,aP bD,aQ<aP>lX){lZ=mC(lZ,~lX.aS);
lZ=mC(lZ,~lX.aR);
lZ=mC(lZ,bB(bD&~lX.aR));
return aO(lZ);}
static aP mC(aP lZ,aP mD){return lZ&mD?lZ&mD:lZ;}
const aP lN,lO,lP,lQ;
const iN<aP>lR;
const int lS;
int lU=0;
aP lV[bE*bE+1];};}}
namespace tempter{namespace aA{struct mE{int mF;
bool mG;};
inline mE mH(int mI){const int mF[]={0,2,1,3};
return{mF[mI/2%4],mI%2==1};}
inline bF mJ(bF aG,const bK&bS,int mF){const int mK=bS.bL-1-aG.row,mL=bS.bM-1-aG.col;
if(mF==1)return{aG.col,mK};
if(mF==2)return{mK,mL};
if(mF==3)return{mL,aG.row};
return aG;}
inline int mJ(int aG,const bK&bS,int mF){return aN(mJ(bH(aG),bS,mF));}
inline bK mM(mE mN,const bK&bS){bK mO=bS;
if(mN.mF!=0){if(mN.mF%2==1)std::swap(mO.bL,mO.bM);
mO.bN=mJ(bS.bN,bS,mN.mF);
mO.bO=mJ(bS.bO,bS,mN.mF);
mO.bD=aD{0,0};
for(aD iF=bS.bD;iF;iF=iF&~aO(iF)){mO.bD=mO.bD|aF(mJ(aN(aO(iF)),bS,mN.mF));}}
if(mN.mG)std::swap(mO.bN,mO.bO);
return mO;}
inline void mP(mE mN,const bK&mO,bG&route){for(bF&aG:route)aG=mJ(aG,mO,(4-mN.mF)%4);
if(mN.mG)std::reverse(route.begin(),route.end());}
inline mE mQ(const bK&bS){const auto mR=[&](int mS){return std::make_pair(mS%2==1?bS.bL:bS.bM,-mJ(bS.bN,bS,mS)-mJ(bS.bO,bS,mS));};
int mT=0;
for(int mS=1;mS<4;++mS){if(mR(mS)<mR(mT))mT=mS;}
return{mT,false};}}}
namespace tempter{class Solver{public:
explicit Solver(const dW&hD):eA(hD.eA){}
bool canEscape(long long gG)const;
std::vector<bF>route(long long gG)const;
std::vector<int>mU()const;
private:
aA::bK eA;};
namespace aA{struct mV{int mW,mX;};
inline mV mY(const bK&bS){return bS.bL*bS.bM<=36?mV{2,96}:mV{8,400};}
struct mZ{long nA=0,nB=0,states=0;
long total()const{return nA+nB+states;}};
template<class aP>
lI nC(const bK&bS,int gG,int lM,long&nodes,bG*route){lL<aP>dfs(bS,lM);
const lI mB=dfs.run(gG);
nodes+=dfs.nodes();
if(route&&mB==lI::lJ)*route=dfs.route(gG);
return mB;}
inline bool kU(const bK&bS,int gG,long&states,bG*route){kI nD(bS,gG);
if(route){*route=lG(nD,bS);}else{nD.run();}
states+=nD.statesVisited();
return(nD.lengths()&1)!=0;}
inline bool nE(const bK&bS,long long nF,mV nG,mZ&nH,bG*route=nullptr){if(nF<0)throw std::invalid_argument("T must not be negative");
if(iK(bS,nF))return false;
const int gG=static_cast<int>(nF);
if(iL(bS,gG)||iM(bS,gG))return false;
for(int mI=0;mI<nG.mW;++mI){const mE mN=mH(mI);
const bK mO=mM(mN,bS);
const lI mB=
bV(mO)?nC<aC>(mO,gG,nG.mX,nH.nA,route)
:nC<aD>(mO,gG,nG.mX,nH.nB,route);
if(route)mP(mN,mO,*route);
if(mB!=lI::lK)return mB==lI::lJ;}
const mE mN=mQ(bS);
const bK mO=mM(mN,bS);
const bool iI=kU(mO,gG,nH.states,route);
if(route)mP(mN,mO,*route);
return iI;}}
inline bool Solver::canEscape(long long gG)const{aA::mZ nH;
return aA::nE(eA,gG,aA::mY(eA),nH);}
inline std::vector<bF>Solver::route(long long gG)const{aA::mZ nH;
std::vector<bF>cells;
aA::nE(eA,gG,aA::mY(eA),nH,&cells);
return cells;}
inline std::vector<int>Solver::mU()const{std::vector<int>nI;
int gG=aA::iJ(eA);
for(auto lengths=aA::kI(eA,gG).run();lengths;lengths>>=1,gG+=2){if(lengths&1)nI.push_back(gG);}
return nI;}}
namespace{using namespace tempter;
using namespace tempter::aA;
void nJ(hE&nK,eN&eX){while(nK.next()){const hC nL=nK.current();
const Solver nM(nL.hD);
eX.print(nM.canEscape(nL.gG)?"YES\n":"NO\n");}}
enum nN{nO=0,nP=1,nQ=2,kWrongOutput=3};
nN run(int fQ,char**fR,eN&eX){const std::vector<fH>fS{{"--help","",0,"show this text"},{"--version","",0,"show the version"},};
const fL fT=fP(fQ,fR,fS);
if(fT.fM=="--help"||fT.fM=="--version"){eX.print(fT.fM=="--help"?fY(fS):"tempter 1.0.0\n");
return nO;}
fF nR(fT.file(0),eX);
hE nK(nR);
nJ(nK,eX);
return nO;}
nN hQ(nN nS,const std::exception&nT){std::fprintf(stderr,"tempter: %s\n",nT.what());
return nS;}}
int main(int fQ,char**fR){try{eN eX;
const nN nS=run(fQ,fR,eX);
eX.flush();
return nS;}catch(const fG&nT){return hQ(nQ,nT);}catch(const std::exception&nT){return hQ(nP,nT);}}

