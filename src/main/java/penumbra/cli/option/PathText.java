package penumbra.cli.option;

import picocli.CommandLine.ITypeConverter;

/** Marks an option whose value is a path, which a job file resolves from its own folder. */
public final class PathText implements ITypeConverter<String> {
  @Override
  public String convert(String text) {
    return text;
  }
}
