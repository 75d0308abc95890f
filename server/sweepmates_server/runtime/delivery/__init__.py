"""What is sent to sockets, and when."""
