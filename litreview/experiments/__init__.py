"""Specs, and the scores and results that runs leave. Effects are derived here, without torch."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
