"""A teacher's own pages: preparing a lesson, and My classes."""
