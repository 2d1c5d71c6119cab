# Bash completion for ecbench. It asks the binary for its commands, flags and names.
# shellcheck shell=bash

# usage: _ecbench_names PROGRAM WHAT
_ecbench_names() {
  "$1" list "$2" --format csv --columns name 2>/dev/null | sed '1d; s/\r$//'
}

# usage: _ecbench_path WORD
# Bash passes the command as it was typed. This expands a leading ~, ~USER or $NAME, and runs nothing.
_ecbench_path() {
  local word=${1//[\\\"\']/} start=
  if [[ $word =~ ^(~[[:alnum:]._-]*|\$[[:alpha:]_][[:alnum:]_]*|\$\{[[:alpha:]_][[:alnum:]_]*\})(/.*)?$ ]]; then
    word=${BASH_REMATCH[2]}
    eval "start=${BASH_REMATCH[1]}"
  fi
  printf '%s\n' "$start$word"
}

_ecbench() {
  local program current=$2 previous=$3 command=${COMP_WORDS[1]} words=
  program=$(_ecbench_path "$1")
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')"
  elif [[ $current == -* ]]; then
    words=$("$program" "$command" --help 2>/dev/null | sed -n 's/^ *\(-., *\)\?\(--[a-z-]*\).*/\2/p')
  else
    case $previous in
      --curve | --algorithm | --backend | --target | --workload | --baseline | --operation)
        words=$(_ecbench_names "$program" "${previous#--}s") ;;
      --coordinates) words=$(_ecbench_names "$program" coordinates) ;;
      --measure) words="time counts memory instructions" ;;
      --method) words="timing taint" ;;
      --format) words=$("$program" report --help | tr '\n,' '  ' | sed 's/.*output: //; s/ -o .*//') ;;
      list) words="curves coordinates formulas algorithms backends targets workloads operations baselines papers" ;;
      recode | analyze) words=$(_ecbench_names "$program" algorithms) ;;
      reproduce) words=$(_ecbench_names "$program" papers) ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _ecbench ecbench
