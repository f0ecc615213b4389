"""Root certificates for a Python that has none, as python.org's has none on macOS."""

import os
import ssl

import certifi


def ensure_root_certificates() -> None:
    """Call this before aiohttp is imported, which is when it reads them."""
    if ssl.get_default_verify_paths().cafile is None:  # a system's own file may hold a proxy's certificate
        os.environ["SSL_CERT_FILE"] = certifi.where()
