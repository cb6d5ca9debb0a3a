# shellcheck shell=bash
# Bash completion for hanoi.

_hanoi() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=${COMP_WORDS[1]} route='--help --strategy --pegs --allow --from --to' words='' files=''
    local notation='--first-peg --first-disk --peg-names --row --moves'

    # Bash splits --format=n into three words, and gives a redirection's sign as a word too.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    case $command in
    count) words="$route --by --mod --farthest" ;;
    explain | play) words=$route ;;
    moves) words="$route --skip --limit --format" ;;
    at) words="$route --move --position --json" ;;
    time) words="$route --rate --year --json" ;;
    table) words='--help --format' ;;
    check) words="$route $notation --json --optimal --strict" ;;
    batch) words="$route $notation --disks --key --summary" ;;
    tasks) words='--help --pegs --allow --to --count --distance --seed' ;;
    show) words="$route --skip --limit" ;;
    draw) words="$route --skip --limit --graph --no-caption --output" ;;
    esac

    case $previous in
    --format) if [[ $command == table ]]; then words='csv cpp'; else words='letters numbers words triples'; fi ;;
    --from | --to | --position) words='A B C' ;;
    --allow) words='cyclic linear star all' ;;
    --by) words='disk move' ;;
    --first-peg | --first-disk) words='0 1' ;;
    --year) words='360 365 365.2425 365.25 366' ;;
    --disks | --key | --summary | --count | --distance | --seed) words='' ;;
    --strategy | --pegs | --peg-names | --row | --mod | --skip | --limit | --move | --rate) words='' ;;
    --output | *'>' | '<' | '>|' | '>&') files=yes ;;
    *) if [[ $current != -* && ($command == batch || ($command == check && $COMP_CWORD -gt 2)) ]]; then files=yes; fi ;;
    esac

    if ((COMP_CWORD == 1)); then
        words='count moves at time explain table check batch tasks play show draw --help --version'
        files=''
    fi
    if [[ $files ]]; then
        compopt -o default
        COMPREPLY=()
    else
        # shellcheck disable=SC2207 # no word holds a blank
        COMPREPLY=($(compgen -W "$words" -- "$current"))
    fi
}

complete -F _hanoi hanoi
