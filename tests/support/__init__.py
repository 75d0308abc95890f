"""What the tests share: real servers, a real browser, and the size of a run."""
