# Sourced by ./run and ./check, with $root set to the checkout.
# `prepare NAME [EXTRAS]` leaves a ready environment in $venv, and speaks on standard error only.

venv="$root/.venv"

prepare() {
    # An environment holds absolute paths, so a moved checkout needs a new one.
    wanted="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    is_ready "$1" && return
    find_python
    # Two first runs at once must not install over each other. The lock ends with descriptor 9.
    (
        "$python" -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)'
        is_ready "$1" || install_environment "$@"
    ) 9<"$root/constraints.txt" >&2 </dev/null
}

is_ready() {
    [ -x "$venv/bin/python" ] && [ "$(cat "$venv/ready-$1" 2>/dev/null)" = "$wanted" ]
}

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    echo "Escarmouche needs Python 3.11 or later, and found none." >&2
    exit 1
}

install_environment() {
    echo "Setting up a private Python environment in .venv (once, about a minute)..."
    if [ ! -x "$venv/bin/python" ] || [ "$(cat "$venv/checkout" 2>/dev/null)" != "$root" ]; then
        "$python" -m venv --clear "$venv" || exit 1
        echo "$root" >"$venv/checkout"
    fi
    cd "$root" || exit 1
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint constraints.txt --editable ".${2-}" || exit 1
    # pip compiles what it copies, but not a checkout that it only points to.
    "$venv/bin/python" -m compileall -q content engine saves tui || true
    echo "$wanted" >"$venv/ready-run"
    echo "$wanted" >"$venv/ready-$1"
}
