"""How the review looks: the board, the graph, and the moves."""
