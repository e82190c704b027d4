/** Builds and runs other people's programs: languages, limits, isolation and processes. */
@NullMarked
package org.nightsolve.internal.exec;

import org.jspecify.annotations.NullMarked;
