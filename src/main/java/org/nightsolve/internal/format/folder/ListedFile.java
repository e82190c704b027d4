package org.nightsolve.internal.format.folder;

import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;
import org.nightsolve.internal.files.Gzip;
import org.nightsolve.internal.format.folder.TestNames.Role;

/** An entry of a folder on the walk, with what {@link Pairing} makes of it. */
final class ListedFile {
  final Entry entry;

  /** By its name and place. Having an answer file makes an instance of any role. */
  Role role;

  @Nullable ListedFile answer;
  PairingRule rule = PairingRule.SAME_STEM;

  /** How far its answer file's name is from its own. */
  byte distance;

  /** The least distance of the instances that have it as their answer file. */
  byte nearestClaim = Byte.MAX_VALUE;

  /** The round of pairing in which an instance claimed it. */
  Pairing.@Nullable Round claimedIn;

  /** Whether its name suits an instance that has another answer file. */
  boolean isSpare;

  ListedFile(Entry entry, Role role) {
    this.entry = entry;
    this.role = role;
  }

  /** The name by which it is paired. */
  String name() {
    return FileNames.unzipped(entry.readableName());
  }

  boolean isGzipped() {
    return FileNames.unzipped(entry.name()).length() != entry.name().length();
  }

  boolean isClaimed() {
    return claimedIn != null;
  }

  boolean isInstance() {
    return answer != null || (role == Role.INSTANCE && !isClaimed() && !isSpare);
  }

  Content content() {
    Content content = Gzip.unzipped(entry.name(), entry.content());
    return entry.isOutwardLink() ? content.unquotable() : content;
  }
}
