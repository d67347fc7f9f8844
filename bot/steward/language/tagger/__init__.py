"""A small learned model that says what a sentence is for, and what each of its words is."""
