"""One widget a file, each a function of the View."""
