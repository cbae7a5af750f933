#!/bin/sh
# Usage: unshare --mount sh enter-root.sh ROOT FOLDER COMMAND...
# Runs the command in ROOT, where it can also see /tmp and FOLDER. The mounts end with it.
set -eu
root=$1 shared=$2
shift 2
for folder in /dev /proc /sys /tmp "$shared"; do
  mkdir -p "$root$folder"
  mount --rbind "$folder" "$root$folder"
done
cp /etc/hosts /etc/resolv.conf "$root/etc/"
exec chroot "$root" "$@"
