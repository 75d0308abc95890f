"""One board: its layout, its moves, its figures and the generator. Pure."""
