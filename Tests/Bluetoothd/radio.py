"""A virtual radio, made with Bumble. It carries the guest's adapter and the pretend scales."""

import asyncio
import struct
import threading

from bluetooth.scales import full_uuid
from bumble import hci
from bumble.controller import Controller
from bumble.device import Device
from bumble.gatt import Characteristic, CharacteristicValue, Service
from bumble.hci import Address, OwnAddressType
from bumble.host import Host
from bumble.link import LocalLink
from bumble.pairing import PairingConfig, PairingDelegate
from bumble.transport import open_transport
from bumble.transport.common import AsyncPipeSink

# The types of the fields in an advertisement.
FLAGS, SERVICES, NAME, SERVICE_DATA, MANUFACTURER_DATA = 0x01, 0x03, 0x09, 0x16, 0xFF


class Adapter(Controller):
    """Mends two things in which Bumble differs from what Linux expects."""

    def send_hci_packet(self, packet):
        # Linux waits for the enhanced event. Without it, it takes the connection for cancelled, and
        # never ends it.
        if isinstance(packet, hci.HCI_LE_Connection_Complete_Event):
            packet = hci.HCI_LE_Enhanced_Connection_Complete_Event(
                **{name: getattr(packet, name) for name, _ in packet.fields},
                local_resolvable_private_address=Address.ANY_RANDOM,
                peer_resolvable_private_address=Address.ANY_RANDOM,
            )
        super().send_hci_packet(packet)

    def on_hci_command_packet(self, command):
        super().on_hci_command_packet(command)
        # Bumble sends from the random address, which every scan sets anew. Linux connects from the
        # public one.
        self.random_address = self.public_address


class PasskeyDisplay(PairingDelegate):
    def __init__(self, passkey):
        super().__init__(PairingDelegate.IoCapability.DISPLAY_OUTPUT_ONLY)
        self.passkey = passkey

    async def generate_passkey(self):
        return self.passkey


def advertising_data(scale, packet):
    """Like most scales that broadcast weights, one with a packet is not "discoverable"."""
    fields = [] if packet else [(FLAGS, b"\x06")]
    fields.append((NAME, scale.name.encode()))
    if scale.service and not packet:
        fields.append((SERVICES, bytes.fromhex(scale.service)[::-1]))
    for uuid, data in packet.get("services", {}).items():
        fields.append((SERVICE_DATA, bytes.fromhex(uuid)[::-1] + data))
    for key, data in packet.get("manufacturer", {}).items():
        fields.append((MANUFACTURER_DATA, struct.pack("<H", key) + data))
    return b"".join(bytes([len(data) + 1, kind]) + data for kind, data in fields)


class Radio:
    def __init__(self, socket):
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.devices = {}
        self.run(self.open(socket))

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(60)

    async def open(self, socket):
        self.link = LocalLink()
        self.transport = await open_transport(f"unix-server:{socket}")
        source, sink = self.transport.source, self.transport.sink
        self.adapter = Adapter("adapter", source, sink, self.link, "00:1A:7D:DA:71:01")

    def advertise(self, scale, packet=None):
        """Repeats a packet until another is given, or until someone connects."""
        self.run(self.start_advertising(scale, packet or {}))

    def is_connected(self, scale):
        return bool(self.devices[scale].connections)

    def silence(self):
        for device in self.devices.values():
            self.run(device.stop_advertising())

    async def start_advertising(self, scale, packet):
        if scale not in self.devices:
            self.devices[scale] = await self.make_device(scale)
        await self.devices[scale].start_advertising(
            own_address_type=OwnAddressType.RANDOM,
            advertising_data=advertising_data(scale, packet),
            advertising_interval_min=200,
            advertising_interval_max=200,
        )

    async def make_device(self, scale):
        controller = Controller(scale.name, link=self.link)
        host = Host(controller, AsyncPipeSink(controller))
        device = Device(name=scale.name, address=Address(scale.address), host=host)
        device.pairing_config_factory = lambda _: PairingConfig(
            identity_address_type=PairingConfig.AddressType.RANDOM,
            delegate=PasskeyDisplay(scale.passkey),
        )
        characteristics = {uuid: characteristic(scale, uuid) for uuid in scale.characteristics}
        if characteristics:
            device.add_service(Service(scale.service, list(characteristics.values())))
        in_order = asyncio.Lock()

        async def send(uuid, value):
            async with in_order:
                is_indicated = "indicate" in scale.characteristics[uuid]
                send = device.indicate_subscribers if is_indicated else device.notify_subscribers
                await send(characteristics[uuid], value)

        scale.notify = lambda uuid, value: self.loop.create_task(send(uuid, value))
        await device.power_on()
        return device


def characteristic(scale, uuid):
    flags = ",".join(scale.characteristics[uuid]).upper().replace("-", "_")
    permissions = "READABLE,WRITEABLE"
    if scale.passkey:
        permissions += ",READ_REQUIRES_ENCRYPTION,WRITE_REQUIRES_ENCRYPTION"
    value = CharacteristicValue(
        read=lambda _: scale.read(uuid), write=lambda _, data: scale.written(uuid, bytes(data))
    )
    made = Characteristic(
        full_uuid(uuid), Characteristic.Properties.from_string(flags), permissions, value
    )
    made.on("subscription", lambda _, *kinds: any(kinds) and scale.subscribed(uuid))
    return made
