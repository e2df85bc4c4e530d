<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
    <mime-type type="application/x-crisscross-save">
        <comment>Crisscross</comment>
        <icon name="crisscross"/>
        <glob pattern="*.crisscross"/>
        <!-- A save with another ending, such as .save, is known by its first bytes. -->
        <magic priority="80">
            <match type="string" offset="0" value="CRISSAVE"/>
        </magic>
    </mime-type>
</mime-info>
