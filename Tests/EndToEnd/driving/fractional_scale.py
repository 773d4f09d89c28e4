"""A Wayland proxy that adds wp_fractional_scale_v1 to a headless sway that lacks it.

The added objects stand on a second wl_compositor and its regions, so sway sees no gap in the ids.
"""

import os
import select
import socket
import struct
import threading

DISPLAY, ADDED_NAME = 1, struct.pack("I", 9999)


def message(target, opcode, body):
    return struct.pack("II", target, (len(body) + 8) << 16 | opcode) + body


def string(text):
    return struct.pack("I", len(text) + 1) + text + b"\0" * (4 - len(text) % 4)


def number(data):
    return struct.unpack("I", data)[0]


def relay(client, upstream, scale):
    server = socket.socket(socket.AF_UNIX)
    server.connect(upstream)
    unread, files = {client: b"", server: b""}, {client: [], server: []}
    registries, managers, compositor = set(), set(), None
    while True:
        for source in select.select([client, server], [], [])[0]:
            try:
                data, received, _, _ = socket.recv_fds(source, 65536, 28)
            except OSError:
                data = b""
            if not data:
                client.close()
                server.close()
                return
            unread[source] += data
            files[source] += received
            out = b""
            while len(unread[source]) >= 8:
                target, head = struct.unpack("II", unread[source][:8])
                size, opcode = head >> 16, head & 0xFFFF
                if len(unread[source]) < size:
                    break
                whole, unread[source] = unread[source][:size], unread[source][size:]
                body = whole[8:]
                if source is client:
                    if (target, opcode) == (DISPLAY, 1):  # get_registry
                        registries.add(number(body))
                    elif target in registries and body[:4] == ADDED_NAME:  # bind
                        managers.add(number(body[-4:]))
                        whole = message(
                            target,
                            0,
                            compositor + string(b"wl_compositor") + struct.pack("I", 1) + body[-4:],
                        )
                    elif target in managers and opcode == 1:  # get_fractional_scale
                        whole = message(target, 1, body[:4])
                        client.sendall(
                            message(number(body[:4]), 0, struct.pack("I", round(scale * 120)))
                        )
                elif target in registries and opcode == 0 and b"wl_compositor\0" in body:  # global
                    compositor = body[:4]
                    whole += message(
                        target,
                        0,
                        ADDED_NAME
                        + string(b"wp_fractional_scale_manager_v1")
                        + struct.pack("I", 1),
                    )
                elif (target, opcode) == (DISPLAY, 1):  # delete_id
                    registries.discard(number(body))
                out += whole
            if out:
                other = server if source is client else client
                if files[source]:
                    socket.send_fds(other, [out], files[source])
                else:
                    other.sendall(out)
                while files[source]:
                    os.close(files[source].pop())


def serve(path, upstream, scale):
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(path)
    listener.listen()

    def accept():
        while True:
            threading.Thread(
                target=relay, args=(listener.accept()[0], upstream, scale), daemon=True
            ).start()

    threading.Thread(target=accept, daemon=True).start()
