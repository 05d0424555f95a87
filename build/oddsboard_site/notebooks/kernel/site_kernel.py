"""Runs as the kernel starts, so that Bokeh and Panel take their scripts from this site and no other host."""


def libraries_url() -> str:
    from js import location

    return str(location.href).rpartition("/extensions/")[0] + "/libraries"


if __name__ == "__main__":
    import os

    os.environ["PANEL_CDN_ROOT"] = f"{libraries_url()}/panel/"
    del os, libraries_url  # this is the notebook's own namespace
