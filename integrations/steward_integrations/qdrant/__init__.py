"""The memory index: `edge` in a folder, or `server`. Import only the one in use."""
