"""The head of a service: it opens all the parts, runs their chores and says how they are doing."""
