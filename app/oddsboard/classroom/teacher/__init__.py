"""Where a teacher prepares a lesson."""
