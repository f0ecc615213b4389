"""A view in; words, pictures and components out. No I/O. Private to the project."""
