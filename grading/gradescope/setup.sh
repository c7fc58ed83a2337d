#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail

apt-get update
apt-get install -y curl default-jdk-headless

# Ubuntu's own Node.js is older than the 20 that tilebox needs.
curl -fsSL https://deb.nodesource.com/setup_22.x | bash -
apt-get install -y nodejs
npm install --global /autograder/source/tilebox-*.tgz
