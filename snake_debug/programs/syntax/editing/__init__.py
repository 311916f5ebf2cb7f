"""What editing needs to know of a program, and how several edits share one build."""
