"""One widget a file. All but the editor draw the View."""
