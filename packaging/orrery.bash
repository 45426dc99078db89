# shellcheck shell=bash
# Completes orrery's verbs, options and bundled productions, which it learns from the program itself.
_orrery() {
    local orrery=$1 word=$2 before=$3 choices
    case $before in
    --quality) choices="low high film" ;;
    --target) choices="linux windows web" ;;
    -o | --capture | new) choices= ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$orrery" --help | grep -oE -- '--[a-z-]+')
        else
            choices=$("$orrery" list | cut -d ' ' -f 1)
            ((COMP_CWORD > 1)) || choices+=" $("$orrery" --help | sed -nE 's/^  orrery ([a-z]+) .*/\1/p')"
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word" | sort -u)
}
complete -o default -F _orrery orrery
