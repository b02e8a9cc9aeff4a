# Bash completion for maplint. In zsh, run `autoload -U bashcompinit && bashcompinit` first.
_maplint() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]} choices=
    local places='--game --mod --root --stock --fgd --script-api --follow-links' filters='--strict --notes --ignore --select --baseline'

    if ((COMP_CWORD == 1)); then
        choices='check sync pack fgd deps audit route fire trace report explain init stock --help --version'
    elif [[ $previous == --format ]]; then
        case $command in
        check) choices='text json sarif github' ;;
        deps) choices='text json list' ;;
        audit | route | fire) choices='text json' ;;
        trace) choices='text dot' ;;
        esac
    elif [[ $previous == --editor ]]; then
        choices='hammer jack trenchbroom'
    elif [[ $word == -* ]]; then
        case $command in
        check) choices="$places $filters --jobs --format --write-baseline --pointfile --against --patch" ;;
        sync) choices="$places --jobs --check --prune --include-missing --script --from --install-script" ;;
        pack) choices="$places $filters --jobs --output --force --sync --campaign --add --against --patch" ;;
        fgd) choices="$places --editor --from-script --from-map --output" ;;
        deps) choices="$places --jobs --format --all" ;;
        audit) choices="$places $filters --jobs --format" ;;
        route) choices="$places --jobs --format" ;;
        fire) choices="$places --format --seconds" ;;
        trace) choices="$places --format --output" ;;
        report) choices="$places $filters --output" ;;
        explain) choices='--markdown' ;;
        init) choices=$places ;;
        stock) choices='--mod --output' ;;
        esac
        choices+=' --help --verbose'
    elif [[ $previous == --ignore || $previous == --select || $command == explain ]]; then
        choices=$("${COMP_WORDS[0]}" explain | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _maplint maplint
