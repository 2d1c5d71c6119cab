// One line a kind of page, as ECBENCH_STORY(function that a file of stories/ defines). The first
// that has something to tell gives the page its title. story.hpp has the function's contract.
ECBENCH_STORY(history_story)
ECBENCH_STORY(comparison_story)
ECBENCH_STORY(claims_story)
ECBENCH_STORY(advice_story)
ECBENCH_STORY(benchmark_story)
ECBENCH_STORY(analysis_story)
ECBENCH_STORY(regularity_story)
ECBENCH_STORY(network_story)
ECBENCH_STORY(search_story)
ECBENCH_STORY(recoding_story)
