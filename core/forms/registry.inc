// One line a form of curve, as ECBENCH_FORM(function that makes it).
ECBENCH_FORM(weierstrass_form)
ECBENCH_FORM(binary_form)
ECBENCH_FORM(edwards_form)
ECBENCH_FORM(montgomery_form)
ECBENCH_FORM(general_prime_form)
ECBENCH_FORM(general_binary_form)
