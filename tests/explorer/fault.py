class Fault(Exception):
    """The product did something that it must not. The message says what, and on which device."""
