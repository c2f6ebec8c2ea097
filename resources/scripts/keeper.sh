# Runs the user's private PostgreSQL server for as long as anybody holds a lease on it.
#   $1    the folder of initdb and postgres
#   $2    the account to run them as, as UID:GID, or nothing to stay as we are
#   fd 3  the keeper's lock, held. Every server process inherits it, so whoever gets it knows that none is left.
#   fd 4  the lease file, on which each client holds a shared lock
#   fd 5  the server's folder. Through /proc its path is short, and needs no access to the folders above.
bin=$1
folder=/proc/self/fd/5
asServer=(setpriv --pdeathsig QUIT)
[ -z "$2" ] || asServer+=(--reuid "${2%:*}" --regid "${2#*:}" --clear-groups)
cd /

keep() {
  # A major version cannot read another's cluster, so each has its own.
  [[ $("$bin/postgres" --version) =~ [0-9]+ ]] || return
  local data=$folder/cluster-${BASH_REMATCH[0]}
  if [ ! -d "$data" ]; then
    rm -rf "$data.new"
    "${asServer[@]}" "$bin/initdb" --pgdata "$data.new" --username lucerna --encoding UTF8 --locale C.UTF-8 \
      --auth-local trust --auth-host reject --data-checksums >/dev/null 4<&- || return
    mv "$data.new" "$data" || return
  fi

  # These can only be stale, and would block the start if another process had come by their number.
  rm -f "$data/postmaster.pid" "$folder"/.s.PGSQL.*
  "${asServer[@]}" "$bin/postgres" -D "$data" -k "$folder" -c listen_addresses= -c jit=off \
    -c dynamic_shared_memory_type=mmap -c log_min_error_statement=panic 4<&- &
  local server=$!
  flock --exclusive 4 3<&- &
  local lastLease=$!

  # From the last lease's end until this shell's, new clients wait for their leases.
  wait -n
  kill "$lastLease" 2>/dev/null
  while kill -INT "$server" 2>/dev/null; do sleep 0.01; done
}

keep &
