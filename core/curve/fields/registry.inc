// One line a kind of field, as ECBENCH_FIELD_KIND(function that returns it).
ECBENCH_FIELD_KIND(prime_kind)
ECBENCH_FIELD_KIND(binary_kind)
ECBENCH_FIELD_KIND(extension_kind)
