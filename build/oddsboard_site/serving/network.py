"""This computer's addresses, and the sockets on which a server listens."""

import errno
import ipaddress
import re
import socket

from tornado.netutil import bind_sockets

from ..errors import PortTaken, UnknownAddress

#: The names of adapters that lead to virtual machines, containers and VPNs, and not to the room.
VIRTUAL_NAMES = re.compile(
    r"virtual(box| ethernet)|vmware|hyper-v|tailscale|zerotier|wireguard|wintun|vpn|\btap-"
    r"|^(vbox|vmnet|vnic|virbr|veth|docker|podman|br-|lx[cd]br|utun|tun|tap|wg|zt)",
    re.IGNORECASE,
)
#: VirtualBox's and Tailscale's, whatever their adapters are called.
VIRTUAL_NETWORKS = ipaddress.ip_network("192.168.56.0/24"), ipaddress.ip_network("100.64.0.0/10")
WAITING_CONNECTIONS = 512  # a whole class opens the link at once


def lan_addresses(first: str | None = None) -> list[str]:
    """This computer's addresses on its networks: `first`, which must be one, or else the likeliest to be the room's."""
    import ifaddr

    doubts = {
        ip.ip: _doubts(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    }
    addresses = sorted(doubts, key=lambda address: (address != first, doubts[address]))
    if first is not None and first not in addresses:
        raise UnknownAddress(first, addresses)
    return addresses


def _doubts(adapter: str, address: str) -> tuple[bool, ...]:
    """Reasons against an address, the weightiest first. Routers hand out 192.168 most, and 172 least."""
    in_virtual_network = any(ipaddress.ip_address(address) in network for network in VIRTUAL_NETWORKS)
    is_virtual = in_virtual_network or bool(VIRTUAL_NAMES.search(adapter))
    return is_virtual, not address.startswith("192.168."), address.startswith("172.")


def listen(port: int, lan: bool) -> list[socket.socket]:
    """Sockets on one port. Both meanings of `localhost` are held, or a browser might get another program's page."""
    try:
        (ipv4,) = bind_sockets(port, "127.0.0.1", backlog=WAITING_CONNECTIONS)
        port = ipv4.getsockname()[1]
        if lan:  # only now, since macOS and Windows would give it even with 127.0.0.1 taken
            ipv4.close()
            (ipv4,) = bind_sockets(port, "0.0.0.0", backlog=WAITING_CONNECTIONS)
    except OSError as error:
        raise PortTaken(port, error) from error
    try:
        return [ipv4, *bind_sockets(port, "::1", backlog=WAITING_CONNECTIONS)]
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            return [ipv4]  # this computer has no IPv6
        ipv4.close()
        raise PortTaken(port, error) from error
