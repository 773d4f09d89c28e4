"""What people did to each entry, and so whether it must be there. It knows nothing of revisions."""

import enum
from dataclasses import dataclass


class Kind(enum.Enum):
    # Added or edited by hand. Only a deletion that has seen this may remove the entry.
    TYPED = enum.auto()
    # Imported, restored or brought back. It also gives way to a deletion that it has not seen,
    # as an old backup must.
    COPIED = enum.auto()
    # Changed by an undo or a restore. It asks for nothing, but may outweigh a deletion.
    TOUCHED = enum.auto()
    DELETED = enum.auto()
    # An undo, which cancels one earlier act and no other.
    TAKEN_BACK = enum.auto()


@dataclass(frozen=True, eq=False)
class Act:
    entry: str
    kind: Kind
    # The acts on this entry that the device knew of.
    seen: frozenset["Act"]
    cancels: "Act | None" = None
    # For a restore, the acts on this entry that went into the backup.
    originals: frozenset["Act"] = frozenset()


def acts_on(entry, acts):
    return frozenset(act for act in acts if act.entry == entry)


def with_originals(acts):
    return frozenset(each for act in acts for each in (act, *act.originals))


def standing(entry, acts):
    """The acts that put the entry there, were not undone, and that no deletion has seen."""
    acts = acts_on(entry, acts)
    ended = {act.cancels for act in acts}.union(*(x.seen for x in acts if x.kind is Kind.DELETED))
    return {act for act in acts - ended if act.kind not in (Kind.DELETED, Kind.TAKEN_BACK)}


def must_be_there(entry, acts):
    deletions = {act for act in acts_on(entry, acts) if act.kind is Kind.DELETED}
    # Someone who deletes a restored entry had the entry that was backed up.
    deleted_as_copies = with_originals(act for deletion in deletions for act in deletion.seen)
    return any(
        act.kind is Kind.TYPED or (act.kind is Kind.COPIED and deletions <= act.seen)
        for act in standing(entry, acts) - deleted_as_copies
    )


def must_be_gone(entry, acts):
    return not standing(entry, acts)
