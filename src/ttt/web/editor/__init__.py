"""The browser's side of the editor, its files and its workers. It is fetched with them."""
