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
namespace tempter{namespace aA{enum class jE{kNo,jF,jG};
template<class aP>
class jH{public:
jH(const bK&bS,int jI)
:jJ(aF(bS.bN)),jK(aF(bS.bO)),jL(aH(bS.bO)),jM(bS.bD),jN(jM,jK),jO(jI){}
jE run(int gG){return jP(jJ,jM,gG,true);}
int nodes()const{return jQ;}
bG jR(int gG)const{bG cells;
for(;gG>0;--gG)cells.push_back(bH(aN(jS[gG])));
cells.push_back(bH(aN(jK)));
return cells;}
private:
jE jP(aP iR,aP bD,int gG,bool jT){jS[gG]=iR;
if(gG==1)return bB(iR)&jK?jE::jF:jE::kNo;
if(jQ==jO)return jE::jG;
++jQ;
if(jT){bD=iW(bD,iR,jK);
if(jC(jA(bD,jL,gG)))return jE::kNo;}
const aQ<aP>jU=aT(bD|iR|jK);
bD=iQ(bD,iR,jK);
if(iS(bD,jK))return jE::kNo;
bool jV=false;
aP jW=jN.nearEnough(bB(iR)&bD,gG-1);
while(jW){const aP next=jX(jW,bD,jU);
const jE jY=jP(next,bD&~next,gG-1,jV);
if(jY!=jE::kNo)return jY;
jV=true;
jW=jW&~next;}
return jE::kNo;}
static aP jX(aP jW,aP bD,aQ<aP>jU){jW=jZ(jW,~jU.aS);
jW=jZ(jW,~jU.aR);
jW=jZ(jW,bB(bD&~jU.aR));
return aO(jW);}
static aP jZ(aP jW,aP kA){return jW&kA?jW&kA:jW;}
const aP jJ,jK,jL,jM;
const iN<aP>jN;
const int jO;
int jQ=0;
aP jS[bE*bE+1];};}}
namespace tempter{namespace aA{class kB{public:
std::uint64_t run(const bK&bS,int gG){const aD bN=aF(bS.bN),bO=aF(bS.bO),kC=aH(bS.bO);
aD kD=iW(bS.bD,bN,bO);
const aD open=kD|bN|bO;
const iX jD=jA(kD,kC,gG);
if(jC(jD))return 0;
std::uint64_t kE=0;
dG.reserve(256);
kF.reserve(256);
kF.assign(1,{0,jD.iY-jD.iZ,std::uint64_t{1}<<jD.pairs()});
for(int row=0;row<bS.bL;++row){for(kG&kH:kF)kH.kI<<=2;
for(int col=0;col<bS.bM;++col){const aD aG=aF(aN(bF{row,col}));
if(!(aG&open))continue;
kD=kD&~aG;
const kJ kK{2*col,aG&kC?1: -1,bool(aG&(bN|bO)),bool(aG<<aB&open),bool(aG<<1&open)};
const iX kL{aJ(kD&kC),aJ(kD&~kC)};
kE|=kM(kK)>>kL.pairs();}}
return kE;}
long statesVisited()const{return kN;}
private:
enum Plug:unsigned{kNone,kO,kP,kQ};
struct kG{std::uint32_t kI;
int kR;
std::uint64_t kS;};
struct kJ{int kT;
int kC;
bool kU,kV,kW;};
std::uint64_t kM(const kJ kK){std::size_t kX=16;
while(kX<8*kF.size())kX*=2;
kY.assign(kX,0);
dG.clear();
kN+=static_cast<long>(kF.size());
std::uint64_t kZ=0;
for(kG kH:kF){unsigned aU=kH.kI>>kK.kT&3,up=kH.kI>>kK.kT>>2&3;
kH.kI&=~(15U<<kK.kT);
if(kK.kU){if(aU&&up)continue;
(aU?up:aU)=kQ;}
if(!aU&& !up){lA(kH,kK);}else if(!aU|| !up){lB(kH,aU|up,kK);}else if(aU!=kQ||up!=kQ){lC(kH,aU,up,kK.kT);}else if(!kH.kI){kZ|=kH.kS;}}
kF.swap(dG);
return kZ;}
void lA(kG kH,kJ kK){if(kK.kV&&kK.kW)add(kH,(kO|kP<<2)<<kK.kT);
if(kH.kR*kK.kC<=0)kH.kS>>=1;
kH.kR-=kK.kC;
if(kH.kS)add(kH,0);}
void lB(kG kH,unsigned lD,kJ kK){if(kK.kV)add(kH,lD<<kK.kT);
if(kK.kW)add(kH,lD<<kK.kT<<2);}
void lC(kG kH,unsigned aU,unsigned up,int kT){if(aU==kO&&up==kP)return;
if(aU==kP&&up==kO)return add(kH,0);
const bool lE=aU==kQ||(aU==kO&&up==kO);
const int lF=lG(kH.kI,kT,lE?up:aU);
kH.kI&=~(3U<<lF);
add(kH,(lE?aU:up)<<lF);}
static int lG(std::uint32_t kI,int kT,unsigned lH){for(int lI=1;lI>0;){kT+=lH==kO?2: -2;
const unsigned lD=kI>>kT&3;
if(lD==kO||lD==kP)lI+=lD==lH?1: -1;}
return kT;}
void add(kG kH,std::uint32_t lJ){kH.kI|=lJ;
for(std::size_t lK=kH.kI*0x9E3779B1U>>13;;++lK){std::uint16_t&lL=kY[lK&(kY.size()-1)];
if(lL==0){dG.push_back(kH);
lL=static_cast<std::uint16_t>(dG.size());
return;}
if(dG[lL-1U].kI==kH.kI){dG[lL-1U].kS|=kH.kS;
return;}}}
std::vector<kG>kF,dG;
std::vector<std::uint16_t>kY;
long kN=0;};}}
namespace tempter{class Solver{public:
explicit Solver(const dW&hD):eA(hD.eA){}
bool canEscape(long long gG)const;
std::vector<bF>jR(long long gG)const;
std::vector<int>lM()const;
private:
aA::bK eA;};
namespace aA{struct lN{int lO,lP;};
inline lN lQ(const bK&bS){return bS.bL*bS.bM<=36?lN{2,96}:lN{2,600};}
struct lR{long lS=0,lT=0,lU=0;
long total()const{return lS+lT+lU;}};
template<class aP>
jE lV(const bK&bS,int gG,int jI,long&nodes){jH<aP>dfs(bS,jI);
const jE jY=dfs.run(gG);
nodes+=dfs.nodes();
return jY;}
inline bool lW(const bK&bS,long long lX,lN lY,lR&lZ){if(lX<0)throw std::invalid_argument("T must not be negative");
if(iK(bS,lX))return false;
const int gG=static_cast<int>(lX);
if(iL(bS,gG)||iM(bS,gG))return false;
bK mA=bS;
for(int mB=0;mB<lY.lO;++mB){const jE jY=bV(mA)
?lV<aC>(mA,gG,lY.lP,lZ.lS)
:lV<aD>(mA,gG,lY.lP,lZ.lT);
if(jY!=jE::jG)return jY==jE::jF;
std::swap(mA.bN,mA.bO);}
kB mC;
const bool iI=(mC.run(bS,gG)&1)!=0;
lZ.lU+=mC.statesVisited();
return iI;}}
inline bool Solver::canEscape(long long gG)const{aA::lR lZ;
return aA::lW(eA,gG,aA::lQ(eA),lZ);}
inline std::vector<bF>Solver::jR(long long gG)const{if(!canEscape(gG))return{};
std::vector<bF>cells{aA::bH(eA.bN)};
for(aA::bK bS=eA;--gG>0;cells.push_back(aA::bH(bS.bN))){const aA::bK iV=bS;
for(const int mD:{aA::aB,1,-aA::aB,-1}){bS.bN=iV.bN+mD;
if(bS.bN<0|| !(iV.bD&aA::aF(bS.bN)))continue;
bS.bD=iV.bD&~aA::aF(bS.bN);
if(Solver(aA::dY(bS)).canEscape(gG))break;}}
cells.push_back(aA::bH(eA.bO));
return cells;}
inline std::vector<int>Solver::lM()const{std::vector<int>mE;
int gG=aA::iJ(eA);
for(auto kE=aA::kB().run(eA,gG);kE;kE>>=1,gG+=2){if(kE&1)mE.push_back(gG);}
return mE;}}
namespace{using namespace tempter;
using namespace tempter::aA;
void mF(hE&mG,eN&eX){while(mG.next()){const hC mH=mG.current();
const Solver mI(mH.hD);
eX.print(mI.canEscape(mH.gG)?"YES\n":"NO\n");}}
enum mJ{mK=0,mL=1,mM=2,kWrongOutput=3};
mJ run(int fQ,char**fR,eN&eX){const std::vector<fH>fS{{"--help","",0,"show this text"},{"--version","",0,"show the version"},};
const fL fT=fP(fQ,fR,fS);
if(fT.fM=="--help"||fT.fM=="--version"){eX.print(fT.fM=="--help"?fY(fS):"tempter 1.0.0\n");
return mK;}
fF mN(fT.file(0),eX);
hE mG(mN);
mF(mG,eX);
return mK;}
mJ hQ(mJ mO,const std::exception&mP){std::fprintf(stderr,"tempter: %s\n",mP.what());
return mO;}}
int main(int fQ,char**fR){try{eN eX;
const mJ mO=run(fQ,fR,eX);
eX.flush();
return mO;}catch(const fG&mP){return hQ(mM,mP);}catch(const std::exception&mP){return hQ(mL,mP);}}

