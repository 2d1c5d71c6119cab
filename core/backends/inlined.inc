// The formulas that are compiled with an arithmetic of core/asm inlined, as ECBENCH_INLINED(folder
// of core/kernel/formulas, arithmetic). The build makes a translation unit of each line. A prime
// takes the first arithmetic that serves it, and under other forms calls it through pointers.
ECBENCH_INLINED(weierstrass, QuadArithmetic<P256>)
ECBENCH_INLINED(weierstrass, QuadArithmetic<Secp256k1>)
ECBENCH_INLINED(weierstrass, QuadArithmetic<Sm2>)
ECBENCH_INLINED(weierstrass, QuadArithmetic<P224>)
ECBENCH_INLINED(weierstrass, QuadArithmetic<AnyPrime>)
ECBENCH_INLINED(weierstrass, WideArithmetic<P384>)
ECBENCH_INLINED(weierstrass, WideArithmetic<P521>)
