"""Not doing work twice: within `serve`, from build to build, and in a reader's browser."""
