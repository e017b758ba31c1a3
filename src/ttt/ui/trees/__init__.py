"""The lab's exercises: minimax and alpha-beta on a tree of numbers."""
