# reschedule.sh FROM TO SCHEDULE
# Copies a JSCoP file that has one statement, with a new schedule in which S stands for that statement.
set -eu
name=$(sed -n 's/.*"name": "\(Stmt.*\)".*/\1/p' "$1")
schedule=$(echo "$3" | sed "s/S/$name/")
sed "s|\"schedule\": .*|\"schedule\": \"$schedule\"|" "$1" >"$2"
