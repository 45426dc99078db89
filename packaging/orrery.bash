# shellcheck shell=bash
# Completes orrery's verbs, options and bundled productions, which it learns from the program itself.
_orrery() {
    local orrery=$1 word=$2 before=$3 choices='' files=()
    case $before in
    --quality) choices="low high film" ;;
    --target) choices="linux windows web" ;;
    -o | --output | --capture | new) files=(-f) ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$orrery" --help | grep -oE -- '--[a-z-]+')
        elif [[ $before != --* ]] || ! "$orrery" --help | grep -qE -- "$before ([A-Z]|scene)"; then
            files=(-f) # No option is waiting for its value, so this is a production.
            choices=$("$orrery" list | cut -d ' ' -f 1)
            ((COMP_CWORD > 1)) || choices+=" $("$orrery" --help | sed -nE 's/^  orrery ([a-z]+) .*/\1/p')"
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen "${files[@]}" -W "$choices" -- "$word" | sort -u)
}
complete -o filenames -F _orrery orrery
