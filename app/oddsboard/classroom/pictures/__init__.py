"""What a lesson shows on a tablet and on the projector alike: its scene and its charts."""
