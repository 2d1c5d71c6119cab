# Run at every build, as cmake -DSOURCE=folder -DOUTPUT=file -P. The commit has a source file to
# itself, rewritten only when it changes, so that a new commit recompiles nothing else.
set(commit "")
if(EXISTS "${SOURCE}/.git")
  execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=*
    WORKING_DIRECTORY "${SOURCE}" OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
file(CONFIGURE OUTPUT "${OUTPUT}" @ONLY CONTENT [[
namespace ecbench {
extern const char* const source_commit = "@commit@";
}
]])
