/** One subspace a person, onto which a probe is projected: DFR and its baselines. */
@NullMarked
package penumbra.match.subspace;

import org.jspecify.annotations.NullMarked;
