"""What a teacher prints."""
