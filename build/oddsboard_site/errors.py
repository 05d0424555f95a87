"""What can go wrong. Each error keeps its facts, so that an app can word them in its reader's language."""

from pathlib import Path


class BuildError(Exception):
    """The site could not be built or served; the message names the cause."""


class ToolFailed(BuildError):
    """A program that the build ran has failed. The message ends as its complaint did."""

    def __init__(self, doing: str, complaint: str) -> None:
        end = "\n".join(line[:300] for line in complaint.splitlines()[-30:])
        super().__init__(f"{doing} failed:\n{end}")
        self.complaint = complaint


class FailedLine(BuildError):
    """A line of a user's file cannot be read or run."""

    def __init__(self, file: Path, line: int, cause: str) -> None:
        lines = file.read_text(encoding="utf-8-sig", errors="replace").split("\n")
        self.file, self.line, self.cause = file, line, cause
        self.code = "".join(lines[line - 1 : line]).strip()
        super().__init__(f"{file}, line {line}:\n    {self.code}\n{cause}")


class MissingImport(BuildError):
    """A user's file imports what no site has."""

    def __init__(self, file: Path, line: int, module: str) -> None:
        super().__init__(
            f"{file}, line {line}: a site has no module {module}, and there is none beside the file."
        )
        self.file, self.line, self.module = file, line, module


class MissingTool(BuildError):
    """A program that the build needs is not installed, or is too old."""

    def __init__(self, tool: str, advice: str) -> None:
        super().__init__(f"Building the site needs {tool}. {advice}")
        self.tool = tool


class ForeignFolder(BuildError):
    """The output would replace something that no build wrote."""

    def __init__(self, folder: Path) -> None:
        super().__init__(f"{folder} is not a site that was built here. Name a new or empty folder.")
        self.folder = folder


class PortTaken(BuildError):
    """The server cannot listen on its port."""

    def __init__(self, port: int, cause: Exception) -> None:
        super().__init__(f"Cannot listen on port {port} ({cause}). Choose another port.")
        self.port = port


class UnknownAddress(BuildError):
    """The address asked for is not one of this computer's."""

    def __init__(self, address: str, known: list[str]) -> None:
        super().__init__(f"This computer has no address {address}. It has: {', '.join(known) or 'none'}.")
        self.address, self.known = address, known
