# shellcheck shell=bash
# Tab completion for bash, and for zsh after `autoload bashcompinit && bashcompinit`. Source this file.
# Options come from each command's help. Puzzles, solvers and workloads come from `puzzlebox list`,
# so plug-ins in the plugins folder are offered too.

# Prints the names under one heading (solvers or workloads) for a puzzle, or the puzzles if there is no heading.
_puzzlebox_names() {
  "${COMP_WORDS[0]}" list 2>/dev/null | awk -v heading="$1" -v chosen="${COMP_WORDS[2]}" '
    /^[^ ]/ { puzzle = $1; sub(/:$/, "", puzzle); if (heading == "") print puzzle }
    /^  [^ ]/ { section = $1 }
    /^    / && section == heading && (puzzle == chosen || chosen ~ /^-/) { print $1 }'
}

_puzzlebox() {
  local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} choices=
  case $COMP_CWORD,${COMP_WORDS[COMP_CWORD - 1]},$word in
    1,*) choices="list solve generate check profile bench --help --version" ;;
    *,--solver,*) choices=$(_puzzlebox_names solvers) ;;
    *,--workload,*) choices=$(_puzzlebox_names workloads) ;;
    *,--format,*) choices=$("${COMP_WORDS[0]}" "$command" --help 2>/dev/null | awk '$1 == "--format" { print $2 }' | tr '|' ' ') ;;
    *,*,-*) choices=$("${COMP_WORDS[0]}" "$command" --help 2>/dev/null | awk '/^  --/ { print $1 }') ;;
    2,*) [ "$command" = list ] || choices=$(_puzzlebox_names "") ;;
  esac
  COMPREPLY=()
  local choice
  while read -r choice; do
    [[ -n $choice && $choice == "$word"* ]] && COMPREPLY+=("$choice")
  done < <(tr ' ' '\n' <<<"$choices")
  return 0
}

complete -o default -F _puzzlebox puzzlebox
