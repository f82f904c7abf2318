/** Lists as people save them, and what the columns of any table mean. */
@NullMarked
package penumbra.source.table;

import org.jspecify.annotations.NullMarked;
