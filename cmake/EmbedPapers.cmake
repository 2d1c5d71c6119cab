# Run as a script: writes OUTPUT, a C++ file that holds every FOLDER/PAPER/TABLE.yaml.
file(GLOB files RELATIVE "${FOLDER}" "${FOLDER}/*/*.yaml")
list(SORT files COMPARE NATURAL)

set(source "#include \"cli/config/papers.hpp\"\n\n")
string(APPEND source "const std::vector<ecbench::BundledConfig>& ecbench::bundled_configs() {\n")
string(APPEND source "  static const std::vector<BundledConfig> configs = {\n")
foreach(file IN LISTS files)
  file(READ "${FOLDER}/${file}" text)
  string(REGEX REPLACE "\\.yaml$" "" name "${file}")
  string(APPEND source "{\"${name}\", R\"ecbench(${text})ecbench\"},\n")
endforeach()
string(APPEND source "  };\n  return configs;\n}\n")
file(WRITE "${OUTPUT}" "${source}")
